/** What is marked on the field: ruined ground, dangers to come, and what the player is pointing at. */

import { middleOf, scatter, THOUSANDTHS } from "../battle/squares.js";
import { block, dashed, disc, faintly, frame, INK, line, outFrom, ring, words } from "./pen.js";
import { sizeOf } from "./units.js";

/**
 * @typedef {object} Marks
 * @property {import("../battle/squares.js").Square[]} sites where the chosen kind may stand
 * @property {{square: number[], range: number, blind: number, isRefused?: boolean}[]} reaches
 * @property {{kind: string, square: number[], isRefused?: boolean}[]} ghosts
 * @property {any[]} ringed units
 * @property {import("../battle/squares.js").Square} [cursor]
 * @property {import("../battle/squares.js").Point} [aim] of a net
 */

/** @param {import("./units.js").Scene} scene @param {Marks} marks */
export function drawGroundMarks({ pen, battle }, { sites, reaches }) {
  for (const square of battle.view.blasted) drawCrater(pen, square);
  for (const [x, y] of sites) block(pen, x + 0.05, y + 0.05, 0.9, 0.9, "#d8ffd81a");
  drawDangers(pen, battle);
  for (const reach of reaches) drawReach(pen, reach);
}

/** @param {import("./units.js").Scene} scene @param {Marks} marks */
export function drawPointers({ pen, battle, sprites }, { ghosts, ringed, cursor, aim }) {
  for (const { kind, square, isRefused } of ghosts) {
    const [card, point] = [battle.scenery.defenders[kind], middleOf(square)];
    faintly(pen, 0.7, () => sprites.defender(pen, card, battle.seat, point));
    dashed(pen, () => frame(pen, square, 0, isRefused ? INK.red : INK.amber));
    if (isRefused) drawCross(pen, point);
  }
  for (const unit of ringed) {
    ring(pen, battle.pointOf(unit), 0.56 * (unit.square ? 1 : sizeOf(battle.cardOf(unit))), INK.gold, 0.08);
  }
  if (cursor) frame(pen, cursor, 0, INK.cyan);
  if (aim) dashed(pen, () => ring(pen, aim, battle.scenery.aim / THOUSANDTHS, INK.rope, 0.05));
}

function drawReach(pen, { square, range, blind, isRefused }) {
  const colour = isRefused ? INK.red : INK.amber;
  const box = (reach) => [square[0] - reach, square[1] - reach, 2 * reach + 1, 2 * reach + 1];
  pen.beginPath();
  pen.rect(...box(range));
  if (blind) pen.rect(...box(blind - 1));
  pen.fillStyle = `${colour}${range > 5 ? "10" : "24"}`;
  pen.fill("evenodd");
  frame(pen, square, range, colour, 0.045);
  if (blind) dashed(pen, () => frame(pen, square, blind - 1, colour, 0.045));
}

function drawCross(pen, point) {
  for (const angle of [0.785, -0.785]) {
    line(pen, [outFrom(point, angle, 0.45), outFrom(point, angle, -0.45)], INK.red, 0.1);
  }
}

function drawCrater(pen, square) {
  const middle = middleOf(square);
  block(pen, ...square, 1, 1, "#16130fd9");
  disc(pen, middle, 0.3, "#080706");
  for (let nth = 0; nth < 5; nth++) {
    const angle = nth * 1.26 + scatter(...square, nth);
    line(pen, [outFrom(middle, angle, 0.2), outFrom(middle, angle + 0.2, 0.46)], "#7a4426", 0.04);
  }
}

/** Shown from the wave before, so that nobody builds there unwarned. */
function drawDangers(pen, { view, scenery }) {
  const troops = [...view.wave.troops, ...(view.following?.troops ?? [])];
  const tricks = new Set(troops.map(({ kind }) => scenery.enemies[kind].trick));
  for (const { start, end, over } of tricks.has("leaps") ? scenery.map.leaps : []) {
    dashed(pen, () => line(pen, [middleOf(start), middleOf(end)], INK.red, 0.06));
    for (const square of over) drawWarning(pen, square);
  }
  for (const square of tricks.has("blasts") ? scenery.map.storm_stones : []) drawWarning(pen, square);
}

function drawWarning(pen, square) {
  block(pen, ...square, 1, 1, `${INK.red}40`);
  words(pen, middleOf(square), "!", 0.8, INK.red);
}
