/** The strip of five phases above the map, and the warning of a draw. */

import { html } from "../../matches/drawing.js";
import { refill } from "../../matches/refill.js";
import { counted } from "../../matches/words.js";

export const DRAW_IS_NEAR = 4; // turns

/** Each phase's name while it lasts, and at other times. */
export const PHASES = {
  "person-move": ["Person move", "move"],
  "person-attack": ["Person attack", "attack"],
  "spider-grow": ["Spider grow", "grow"],
  "spider-move": ["Spider move", "spider move"],
  "spider-attack": ["Spider attack", "spider attack"],
};

export function showPhases({ turn, phase, draw_in, acting }) {
  const steps = Object.entries(PHASES).map(([slug, [full, short]]) =>
    slug === phase ? html("span", { "aria-current": "step" }, full) : html("span", { class: "other" }, short),
  );
  const warning = acting && draw_in <= DRAW_IS_NEAR && html("em", {}, `Draw in ${counted(draw_in, "turn")}`);
  refill("phases", `Turn ${turn}`, steps, warning);
  Object.assign(document.getElementById("spiders").dataset, { turn, phase });
}
