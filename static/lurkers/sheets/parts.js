/** Small pieces that the sheets, the lists and the tracker share. */

import { button, html } from "../../matches/drawing.js";
import { placeName } from "../names.js";
import { isAt } from "../things.js";

/** @typedef {import("../desk.js").Desk} Desk */

/** Selects the thing, or without one only looks at the place. On a phone the map may have scrolled away. */
export function goTo(desk, thing, at) {
  if (thing) desk.select(thing, { centre: true });
  else desk.centreOn(at);
  document.getElementById("map").scrollIntoView({ block: "nearest" });
}

/** @param {Desk} desk @returns {Element} the name of a place, among words, which leads to it */
export function placeLink(desk, { x, y }) {
  const star = Object.values(desk.view.chart).find((each) => isAt(each, { x, y }));
  const onclick = () => goTo(desk, star && { kind: "planet", id: star.id }, { x, y });
  return html("button", { type: "button", class: "word-link", onclick }, placeName(desk.view, { x, y }));
}

/** A button of a size for a crowded panel. */
export function small(label, attributes = {}, ...after) {
  return button(label, { ...attributes, class: `compact ${attributes.class ?? ""}` }, ...after);
}

/**
 * Buttons of which one is chosen.
 * @param {string} name begins their ids
 * @param {Record<string, string>} labels by value
 * @param {(value: string) => void} choose
 */
export function switches(name, labels, chosen, choose) {
  return Object.entries(labels).map(([value, label]) =>
    small(label, {
      id: `${name}-${value}`,
      "aria-pressed": String(value === chosen),
      onclick: () => choose(value),
    }),
  );
}
