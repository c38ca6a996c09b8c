/** Redraws part of the page in place, so that a button outlives the redrawing under a press or the focus. */

import { html } from "../../matches/drawing.js";

/** @param {string} id */
export function morph(id, ...children) {
  morphChildren(document.getElementById(id), html("div", {}, children));
}

function morphChildren(old, fresh) {
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  for (const [nth, node] of freshes.entries()) {
    if (!olds[nth]) old.append(node);
    else if (olds[nth].nodeName !== node.nodeName) olds[nth].replaceWith(node);
    else if (node instanceof Element) morphElement(olds[nth], node);
    else if (olds[nth].data !== node.data) olds[nth].data = node.data;
  }
  for (const node of olds.slice(freshes.length)) node.remove();
}

/** The content security policy allows a style to be set, but not as an attribute. */
function morphElement(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name)) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;
  old.onsubmit = fresh.onsubmit;
  morphChildren(old, fresh);
}
