/** Replaces what an element holds, and leaves the focus where it was. */

/**
 * A control that is to keep the focus has an id. Nothing is replaced if it would look the same, so a handler
 * must not rest on anything that does not show.
 * @param {Element} element
 * @param {...any} children
 */
export function refill(element, ...children) {
  const fresh = document.createElement("div");
  fresh.append(...children.flat(Infinity).filter(Boolean));
  if (fresh.innerHTML === element.innerHTML) return;
  const focused = element.contains(document.activeElement) && document.activeElement.id;
  element.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** A live region speaks again whenever it is written to. */
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}
