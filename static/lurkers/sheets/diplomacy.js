/** The other empires: whom to trust, where to meet, and letters. */

import { html } from "../../matches/drawing.js";
import { banner } from "../names.js";
import { refill } from "../redrawing.js";
import { makeLetters } from "./letters.js";
import { small } from "./parts.js";
import { rallies } from "./rallies.js";

/** @typedef {import("../desk.js").Desk} Desk */

const ALLIES = "Two empires that trust each other are allies. They hear of a change when the host runs.";

/** @param {Desk} desk @returns {number} new letters, and offers that have no answer */
export function countEnvoys({ view: { empire, turn } }) {
  const letters = empire.letters.filter((each) => each.turn === turn - 1 && each.sender !== empire.race);
  return letters.length + empire.trusted_by.filter((race) => !empire.trusts.includes(race)).length;
}

/** @param {Desk} desk @returns {import("../desk.js").Panel} */
export function makeDiplomacy(desk) {
  const { content, view } = desk;
  const others = Object.keys(view.numbers).filter(
    (race) => race !== view.empire.race && content.races[race].is_playable,
  );
  const [relations, letters] = [html("div"), makeLetters(desk, others)];
  const draw = () => {
    const rows = others.map((race) => relation(desk, race));
    refill(
      relations,
      html("h3", {}, "Empires"),
      html("ul", { class: "relations" }, rows),
      html("small", {}, ALLIES),
      html("h3", {}, "Meeting points"),
      rallies(desk, "diplomacy"),
    );
    letters.draw();
  };
  return { element: html("div", { class: "diplomacy halves" }, relations, letters.element), draw };
}

function relation(desk, race) {
  const { empire, scores } = desk.view;
  const [trusts, isTrusted] = [empire.trusts.includes(race), empire.trusted_by.includes(race)];
  const [words, css, deed] = standing(trusts, isTrusted);
  const ruler = desk.moment.seats.find(({ seat }) => seat === race)?.name;
  const onclick = () => desk.order([{ do: "trust", empire: race, trusts: !trusts }]);
  const holdings = scores.at(-1)[race].points ? null : " · holds nothing";
  const label = `${deed}: ${desk.content.races[race].name}`;
  return html(
    "li",
    {},
    html(
      "div",
      {},
      banner(desk, race),
      html("small", {}, html("span", { class: css }, words), " · ", html("bdi", {}, ruler), holdings),
    ),
    small(deed, { id: `trust-${race}`, "aria-label": label, disabled: !desk.canOrder, onclick }),
  );
}

/** @returns {string[]} how the two stand, its colour, and what the button does */
function standing(trusts, isTrusted) {
  if (trusts) return isTrusted ? ["Allied", "good", "Break"] : ["You offer trust", "gold", "Withdraw"];
  return isTrusted ? ["They offer trust", "gold", "Accept"] : ["No pact", "dim", "Trust"];
}
