/** What is marked on the field: ruined ground, dangers to come, and what the player is pointing at. */

import { isAmong, isWithinAny, middleOf, scatter, THOUSANDTHS } from "../battle/squares.js";
import { block, dashed, disc, faintly, frame, INK, line, outFrom, ring, stroke } from "./pen.js";
import { sizeOf } from "./units.js";

/**
 * @typedef {object} Marks
 * @property {import("../battle/squares.js").Square[]} sites where the chosen kind may stand
 * @property {{square: number[], range: number, blind: number, quake: number, isRefused?: boolean}[]} reaches
 * @property {{kind: string, square: number[], isRefused?: boolean}[]} ghosts
 * @property {{square: number[], range: number}[]} nets the reaches of the netters in hand
 * @property {any[]} ringed units
 * @property {import("../battle/squares.js").Square} [cursor]
 * @property {import("../battle/squares.js").Point} [aim] of a net
 */

/** @param {import("./units.js").Scene} scene @param {Marks} marks */
export function drawGroundMarks({ pen, battle }, { sites, reaches, nets }) {
  for (const square of battle.view.blasted) drawCrater(pen, square);
  for (const [x, y] of sites) block(pen, x + 0.05, y + 0.05, 0.9, 0.9, "#d8ffd81a");
  drawDangers(pen, battle);
  if (nets.length) drawCover(pen, battle.scenery.map, nets);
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

function drawReach(pen, { square, range, blind, quake, isRefused }) {
  const colour = isRefused ? INK.red : INK.amber;
  const box = (reach) => [square[0] - reach, square[1] - reach, 2 * reach + 1, 2 * reach + 1];
  pen.beginPath();
  pen.rect(...box(range));
  if (blind) pen.rect(...box(blind - 1));
  pen.fillStyle = `${colour}${range > 5 ? "10" : "24"}`;
  pen.fill("evenodd");
  frame(pen, square, range, colour, 0.045);
  if (blind) dashed(pen, () => frame(pen, square, blind - 1, colour, 0.045));
  if (quake) dashed(pen, () => frame(pen, square, quake, colour, 0.045));
}

/** One outline round all that any of them reaches. */
function drawCover(pen, { width, height }, reaches) {
  const covers = (x, y) => isWithinAny([x, y], reaches);
  for (let x = 0; x <= width; x++) {
    for (let y = 0; y <= height; y++) {
      if (covers(x, y) !== covers(x - 1, y)) block(pen, x - 0.03, y + 0.2, 0.06, 0.6, `${INK.rope}aa`);
      if (covers(x, y) !== covers(x, y - 1)) block(pen, x + 0.2, y - 0.03, 0.6, 0.06, `${INK.rope}aa`);
    }
  }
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
function drawDangers(pen, { view, scenery: { enemies, map } }) {
  const cards = [...view.wave.troops, ...(view.following?.troops ?? [])].map(({ kind }) => enemies[kind]);
  for (const { start, end, over } of cards.some(({ trick }) => trick === "leaps") ? map.leaps : []) {
    dashed(pen, () => line(pen, [middleOf(start), middleOf(end)], INK.red, 0.06));
    for (const square of over) drawStripes(pen, square);
  }
  const blaster = cards.find(({ trick }) => trick === "blasts");
  if (!blaster) return;
  const standing = map.storm_stones.filter((square) => !isAmong(square, view.blasted));
  const storms = standing.map((square) => ({ square, range: blaster.ruins }));
  for (const square of map.buildable) if (isWithinAny(square, storms)) drawStripes(pen, square);
}

function drawStripes(pen, [x, y]) {
  pen.beginPath();
  for (const part of [0.25, 0.75]) {
    pen.moveTo(x + part, y);
    pen.lineTo(x, y + part);
    pen.moveTo(x + 1, y + part);
    pen.lineTo(x + part, y + 1);
  }
  stroke(pen, "#d9574f", 0.06);
}
