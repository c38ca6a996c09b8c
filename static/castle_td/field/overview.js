/** The whole road in small, for when only part of the field is in sight. */

import { middleOf } from "../battle/squares.js";
import { block, disc, INK, line } from "./pen.js";

const PIXELS = 6; // to a square

const pen = document.getElementById("overview").getContext("2d");

/**
 * @param {import("../battle/battle.js").Battle} battle
 * @param {import("../../matches/camera.js").Box} view
 */
export function drawOverview(battle, view) {
  const { width, height, road, gates } = battle.scenery.map;
  pen.canvas.hidden = view.width > width - 1 && view.height > height - 1;
  if (pen.canvas.hidden) return;
  Object.assign(pen.canvas, { width: width * PIXELS, height: height * PIXELS });
  pen.scale(PIXELS, PIXELS);
  block(pen, view.x, view.y, view.width, view.height, "#ffffff30");
  line(pen, [...road, gates].map(middleOf), "#7d6949", 0.8);
  for (const { square, seat } of battle.defenders.values()) {
    block(pen, ...square, 1, 1, battle.scenery.seats[seat].colour);
  }
  for (const enemy of battle.enemies.values()) disc(pen, battle.pointOf(enemy), 0.7, INK.white);
}
