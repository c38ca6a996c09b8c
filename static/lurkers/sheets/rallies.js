/** The points at which empires have asked the others to meet, and the way to propose one. */

import { html } from "../../matches/drawing.js";
import { banner } from "../names.js";
import { placeLink, small } from "./parts.js";

/** @returns {[string, import("../desk.js").Point][]} by whom each is proposed, the player's own first */
export function proposals({ empire, rallies }) {
  return Object.entries({ [empire.race]: empire.rally, ...rallies }).filter(([, at]) => at);
}

/** @param {import("../desk.js").Desk} desk @param {string} name begins its buttons' ids */
export function rallies(desk, name) {
  const { rally } = desk.view.empire;
  const disabled = !desk.canOrder;
  const line = ([race, at]) => html("li", {}, banner(desk, race), placeLink(desk, at));
  const withdraw = () => desk.order([{ do: "rally", at: null }]);
  return [
    html("ul", { class: "lines" }, proposals(desk.view).map(line)),
    html(
      "div",
      { class: "tool-row" },
      small(rally ? "Move yours" : "Propose a meeting point", {
        id: `${name}-rally`,
        disabled,
        onclick: () => propose(desk),
      }),
      rally && small("Withdraw it", { id: `${name}-unrally`, disabled, onclick: withdraw }),
    ),
  ];
}

async function propose(desk) {
  const at = await desk.pick({ prompt: "Where should the empires meet? All will see it.", kind: "point" });
  if (at) desk.order([{ do: "rally", at }]);
}
