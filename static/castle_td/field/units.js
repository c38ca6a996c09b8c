/** Both armies, with their health and afflictions, and the gates between them. */

import { middleOf } from "../battle/squares.js";
import { block, dashed, INK, outFrom, ring } from "./pen.js";
import { OVERLAYS } from "./sprites.js";
import { drawGates } from "./stronghold.js";

const BOSS_SIZE = 1.7;
const ENEMY_SIZE = 0.98;
const STRIDE = 0.9; // radians of bobbing to a tick

/**
 * @typedef {object} Scene what every layer is drawn from
 * @property {import("./pen.js").Pen} pen
 * @property {import("../battle/battle.js").Battle} battle
 * @property {import("./sprites.js").Sprites} sprites
 * @property {import("./effects.js").Effects} effects
 * @property {import("../../matches/camera.js").Box} view what is in sight
 */

export function sizeOf({ boss }) {
  return boss ? BOSS_SIZE : ENEMY_SIZE;
}

/** @param {Scene} scene */
export function drawUnits(scene) {
  const { pen, battle } = scene;
  const { map, gates_life } = battle.scenery;
  drawGates(pen, map, battle.view.gates / gates_life);
  for (const defender of battle.defenders.values()) drawDefender(scene, defender);
  const rank = (enemy) => battle.cardOf(enemy).boss + battle.cardOf(enemy).flies;
  const enemies = [...battle.enemies.values()].sort((one, other) => rank(one) - rank(other));
  const points = enemies.map((enemy) => drawEnemy(scene, enemy));
  for (const [nth, enemy] of enemies.entries()) {
    drawHealth(pen, points[nth], enemy.life / enemy.full, sizeOf(battle.cardOf(enemy)));
  }
  drawHealth(pen, middleOf(map.gates), battle.view.gates / gates_life, 1.3);
}

function drawDefender({ pen, battle, sprites, effects }, defender) {
  const [point, offer] = [middleOf(defender.square), battle.offerOf(defender)];
  sprites.defender(pen, battle.cardOf(defender), defender.seat, effects.jolted(defender.id, point));
  if (effects.isStruck(defender.id)) sprites.overlay(pen, "struck", point);
  if (offer.charges) sprites.badge(pen, defender.charges, outFrom(point, 0.8, 0.45));
  drawHealth(pen, point, defender.life / offer.life, 1);
}

function drawEnemy({ pen, battle, sprites, effects }, enemy) {
  const [card, [x, y]] = [battle.cardOf(enemy), effects.jolted(enemy.id, battle.pointOf(enemy))];
  const bob = enemy.pace && !effects.isCalm ? Math.sin(battle.now * STRIDE + enemy.id) * 0.035 : 0;
  const [point, size] = [[x, y + bob - (card.flies ? 0.15 : 0)], sizeOf(card)];
  sprites.enemy(pen, card, point, size);
  for (const name in OVERLAYS) {
    const isShown = name === "struck" ? effects.isStruck(enemy.id) : battle.suffers(enemy, name);
    if (isShown) sprites.overlay(pen, name, point, size);
  }
  if (battle.suffers(enemy, "wary") && !battle.suffers(enemy, "netted")) {
    dashed(pen, () => ring(pen, point, size * 0.55, INK.white));
  }
  return point;
}

function drawHealth(pen, [x, y], share, size) {
  if (share >= 1) return;
  const [width, top] = [size * 0.8, y - size * 0.5 - 0.1];
  const colour = (share > 0.55 && INK.green) || (share > 0.25 ? INK.gold : INK.red);
  block(pen, x - width / 2 - 0.03, top - 0.03, width + 0.06, 0.16, INK.night);
  block(pen, x - width / 2, top, width * share, 0.1, colour);
}
