/** Builds elements. Text is only ever set as text. */

const SPRITE = new URL("../vendor/icons.svg", import.meta.url).pathname;
const PIPS = ["4", "08", "048", "0268", "02468", "023568"]; // cells of a three by three grid

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @param {string} tag
 * @param {Record<string, any>} attributes a function is a handler; false, null and undefined are left out
 * @param {...(Child | Child[])} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @type {typeof html} */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** An icon within a drawing, centred on a point. It takes the colour of the text. */
export function symbol(name, x, y, size, attributes = {}) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("use", { href: `${SPRITE}#${name}`, ...box, ...attributes });
}

/** An icon among words. */
export function icon(name, css = "") {
  const frame = { class: `icon ${css}`, viewBox: "0 0 2 2", "aria-hidden": "true" };
  return svg("svg", frame, symbol(name, 1, 1, 2));
}

/** @param {number} face 1 to 6 */
export function die(face, css = "") {
  const pips = [...PIPS[face - 1]].map((cell) =>
    svg("circle", { cx: 5 + 5 * (cell % 3), cy: 5 + 5 * Math.floor(cell / 3), r: 1.9 }),
  );
  const frame = { class: `die ${css}`, viewBox: "0 0 20 20", role: "img", "aria-label": face };
  return svg("svg", frame, svg("rect", { width: 20, height: 20, rx: 3.5 }), pips);
}

/**
 * A button with its hotkey marked as in `<G>rab` or `Done <Enter>`. Never put content's words in `label`.
 * @param {string} label
 * @param {Record<string, any>} attributes
 * @param {...(Child | Child[])} after
 */
export function button(label, attributes = {}, ...after) {
  const [before, key, rest] = label.split(/[<>]/);
  const hotkey = key?.toLowerCase().replace(/^esc$/, "escape");
  const all = {
    type: "button",
    "data-key": hotkey,
    ...attributes,
    class: `button ${attributes.class ?? ""}`,
  };
  return html("button", all, before, key && html("kbd", {}, key), rest, ...after);
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (isSomething(value)) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(isSomething));
  return element;
}

function isSomething(value) {
  return value !== false && value !== null && value !== undefined;
}
