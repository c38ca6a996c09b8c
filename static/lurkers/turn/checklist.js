/** What is worth a second look, shown when Ready is first pressed. */

import { html } from "../../matches/drawing.js";
import { nameOf } from "../names.js";
import { attend, idlers, worries } from "./chores.js";

/** @param {import("../desk.js").Desk} desk @returns {Element[]} the warnings, and then whatever is idle */
export function checklist(desk) {
  const { view } = desk;
  const line = (thing, css, words) => {
    const link = { type: "button", class: "map-link", onclick: () => attend(desk, thing) };
    const said = [html("b", {}, `${nameOf(desk, thing)}: `), html("span", { class: css }, words)];
    return html("li", {}, html("button", link, said));
  };
  return [
    ...worries(view).map((thing) => line({ ...thing, page: undefined }, "warn", thing.warnings.join(" "))),
    ...idlers(view).map((thing) =>
      line(thing, "dim", thing.page ? "No ship is on order." : "It has nothing to do."),
    ),
  ];
}
