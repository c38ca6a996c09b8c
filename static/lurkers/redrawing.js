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

const HANDLERS = ["onclick", "onchange", "onkeydown", "onfocus"];

/**
 * Like `refill`, but it keeps every node that it can. So a redraw loses neither what is being typed, nor an
 * open list, nor a click that has begun. The children must be newly made.
 * @param {Element} element
 * @param {...any} children
 */
export function patch(element, ...children) {
  const fresh = document.createElement("div");
  fresh.append(...children.flat(Infinity).filter(Boolean));
  patchChildren(element, fresh);
}

function patchChildren(old, fresh) {
  const spare = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((node) => {
    const nth = spare.findIndex((each) => isLike(each, node));
    return nth < 0 ? node : updated(spare.splice(nth, 1)[0], node);
  });
  for (const node of spare) node.remove();
  for (const [nth, node] of wanted.entries()) {
    if (old.childNodes[nth] !== node) old.insertBefore(node, old.childNodes[nth] ?? null);
  }
}

function isLike(one, other) {
  return (
    one.nodeName === other.nodeName && one.id === other.id && (one.id || one.className === other.className)
  );
}

function updated(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  const { value, checked } = fresh;
  const isBeingTyped =
    old === document.activeElement && old.type === "text" && old.value !== old.defaultValue;
  copyAttributes(old, fresh);
  for (const handler of HANDLERS) old[handler] = fresh[handler];
  patchChildren(old, fresh);
  if (old.type === "checkbox") old.checked = checked;
  else if (old.matches("input, select") && !isBeingTyped && old.value !== value) old.value = value;
  return old;
}

function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
