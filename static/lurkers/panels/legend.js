/** While nothing is selected: who is who on the map, and how they stand. */

import { figure } from "../../matches/words.js";
import { banner } from "../names.js";
import { grid, note } from "./controls.js";

/** @param {import("../desk.js").Desk} desk */
export function legend(desk) {
  const standings = Object.entries(desk.view.scores.at(-1)).sort(
    ([, one], [, other]) => other.points - one.points,
  );
  const row = ([race, { planets, freighters, warships, points }]) => [
    banner(desk, race),
    planets,
    freighters + warships,
    figure(points),
  ];
  return [
    grid(["", "Planets", "Ships", "Score"], standings.map(row)),
    note("Choose anything on the map to look at it."),
  ];
}
