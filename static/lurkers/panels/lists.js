/** Sortable tables of everything that the empire has, or has seen. */

import { html } from "../../matches/drawing.js";

/** @param {import("../desk.js").Desk} desk @returns {import("../desk.js").Panel} */
export function makeLists(desk) {
  const element = html("div", { class: "lists" });
  const names = () => Object.values(desk.view.planets).map(({ name }) => html("p", {}, name));
  return { element, draw: () => element.replaceChildren(...names()) };
}
