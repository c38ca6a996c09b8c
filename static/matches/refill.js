/** Redraws part of the page, and leaves alone whatever has not changed. */

import { html } from "./drawing.js";

/**
 * The keyboard's focus stays with the button that takes the old one's place.
 * @param {Element | string} where or its id
 */
export function refill(where, ...children) {
  const holder = typeof where === "string" ? document.getElementById(where) : where;
  const focused = holder.querySelector(":focus-visible");
  const [old, fresh] = [[...holder.childNodes], [...html("div", {}, children).childNodes]];
  for (const [nth, node] of fresh.entries()) {
    if (!old[nth]) holder.append(node);
    else if (old[nth].isEqualNode(node)) handOver(node, old[nth]);
    else old[nth].replaceWith(node);
  }
  for (const node of old.slice(fresh.length)) node.remove();
  if (focused && !focused.isConnected) {
    buttonsIn(holder)
      .find((each) => nameOf(each) === nameOf(focused))
      ?.focus();
  }
}

/** A button that looks the same may still do something else. */
function handOver(from, to) {
  const kept = buttonsIn(to);
  for (const [nth, { onclick }] of buttonsIn(from).entries()) kept[nth].onclick = onclick;
}

function buttonsIn(node) {
  if (node instanceof HTMLButtonElement) return [node];
  return node instanceof HTMLElement ? [...node.querySelectorAll("button")] : [];
}

function nameOf({ dataset, ariaLabel, textContent }) {
  return dataset.key ?? ariaLabel?.split(",")[0] ?? textContent;
}
