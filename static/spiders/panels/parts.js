/** Pieces that the panels share. */

import { button, html, icon } from "../../matches/drawing.js";

const NUMBERED = 9;

/** A choice that may be blocked. It can still be pressed, to hear why. */
export function deed(label, onclick, whyNot) {
  return button(label, { onclick, title: whyNot, class: whyNot ? "blocked" : "" });
}

/** One of a row of choices, of which the first nine have keys. */
export function numbered(nth, attributes, ...content) {
  return button(nth < NUMBERED ? `<${nth + 1}>` : "", attributes, ...content);
}

/** @param {import("../lore.js").Creature} creature */
export function portrait({ icon: name, kind }) {
  return icon(name, `portrait ${kind ?? "person"}`);
}

export function effectWords({ name, tone }) {
  return html("span", { class: tone }, name);
}

export function weaponName({ icon: picture, name, effect }) {
  return [icon(picture, "gold"), " ", html("b", {}, name), ": ", effectWords(effect)];
}

/** @param {import("../lore.js").Lore} lore */
export function weaponLine(lore, weapon, lead = "") {
  const facts = html("small", {}, `Hits ${lore.reachOf(weapon)}; ${lore.useOf(weapon)}`);
  return html("p", {}, lead, weaponName(weapon), facts);
}

/** @param {import("../lore.js").Lore} lore */
export function profile(lore, creature, ...lines) {
  const figures = html("p", {}, lore.figures(creature));
  return html("div", { class: "profile" }, portrait(creature), html("div", {}, figures, lines));
}

export function row(...buttons) {
  return html("div", { class: "deeds" }, buttons);
}

export function aside(words) {
  return words && html("p", { class: "dim" }, words);
}
