/** The fixed parts of templates/dungeon/table.html, and refilling them. */

import { html } from "../matches/drawing.js";

/** @param {string} id */
export function part(id) {
  return document.getElementById(id);
}

/** Replaces a part's children, leaving out what `html` would. */
export function fill(id, ...children) {
  part(id).replaceChildren(...html("div", {}, children).childNodes);
}

/** Redraws, and gives back the focus by its hotkey and each `data-scroll` its position. */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  const scrollers = () => [...document.querySelectorAll("[data-scroll]")];
  const positions = new Map(scrollers().map((each) => [each.dataset.scroll, each.scrollTop]));
  redraw();
  for (const each of scrollers()) each.scrollTop = positions.get(each.dataset.scroll) ?? 0;
  if (focused && !focused.isConnected && focused.dataset.key) {
    document.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]`)?.focus({ preventScroll: true });
  }
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
