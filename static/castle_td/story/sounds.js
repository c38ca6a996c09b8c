/** A sound for each kind of event, as recipes for ZzFX. */

import { playSound } from "../../matches/sound.js";

const REST_MS = 140; // before the same sound is heard again, or a battle would be one roar
const BOOM = [0.9, 0.1, 70, 0.01, 0.15, 0.5, 4, 1.5, -0.5, 0, 0, 0, 0, 1.5];
const COINS = [0.4, 0, 990, 0.01, 0.03, 0.14, 1, 1, 0, 0, 330, 0.05];

const RECIPES = {
  fired: [0.1, 0.2, 620, 0, 0.01, 0.04, 1, 1, -30],
  died: [0.3, 0.2, 240, 0.01, 0.02, 0.1, 2, 1.4, -9, 0, 0, 0, 0, 0.5],
  battered: [0.7, 0.1, 85, 0, 0.04, 0.18, 2, 2, -2, 0, 0, 0, 0, 0.8],
  threw: [0.45, 0.1, 380, 0.03, 0.04, 0.12, 4, 1, 12, 0, 0, 0, 0, 2],
  quaked: [1, 0.05, 45, 0.05, 0.45, 0.6, 4, 1, 0, 0, 0, 0, 0.08, 1],
  exploded: BOOM,
  blasted: BOOM,
  lost: [0.5, 0.05, 300, 0.01, 0.1, 0.25, 2, 1, -6],
  leapt: [0.5, 0.05, 160, 0.04, 0.2, 0.2, 1, 1, 7],
  riddled: [0.5, 0, 784, 0.02, 0.2, 0.5, 0, 1, 0, 0, -196, 0.14],
  built: [0.5, 0.1, 170, 0, 0.02, 0.09, 1, 2, -3],
  sold: COINS,
  gave: COINS,
  upgraded: [0.5, 0, 440, 0.01, 0.18, 0.2, 1, 1, 0, 0, 220, 0.06, 0.06],
  pinged: [0.5, 0, 1320, 0, 0.04, 0.35],
  began: [0.5, 0, 196, 0.06, 0.4, 0.3, 2, 1, 0, 0, 98, 0.2],
  cleared: [0.5, 0, 392, 0.01, 0.3, 0.35, 1, 1, 0, 0, 131, 0.1, 0.1],
  ended: [0.6, 0, 262, 0.04, 0.6, 0.7, 1, 1, 0, 0, -66, 0.3],
};

const lastHeard = new Map();

export function sound({ type, how }) {
  const [recipe, now] = [RECIPES[how] ?? RECIPES[type], performance.now()];
  if (!recipe || now - lastHeard.get(recipe) < REST_MS) return;
  lastHeard.set(recipe, now);
  playSound(recipe);
}
