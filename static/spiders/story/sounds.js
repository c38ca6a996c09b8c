/** A sound for each kind of event, as recipes for ZzFX. */

import { playSound } from "../../matches/sound.js";

/** The first that a scene has is the one heard. */
const RECIPES = {
  devoured: [0.9, 0.05, 110, 0.02, 0.2, 0.35, 2, 1.5, -3, 0, 0, 0, 0.08, 0.6],
  revealed: [0.6, 0, 523, 0.01, 0.16, 0.3, 1, 1, 0, 0, 262, 0.08, 0.08],
  killed: [0.7, 0.1, 260, 0.01, 0.03, 0.16, 4, 1.6, -8, 0, 0, 0, 0, 1.2],
  grew: [0.5, 0.05, 140, 0.04, 0.14, 0.2, 2, 1, 4],
  spawned: [0.5, 0.1, 320, 0.01, 0.1, 0.1, 0, 1, 0, 0, 90, 0.04, 0.05],
  shrank: [0.5, 0.05, 700, 0.01, 0.1, 0.15, 1, 1, -9],
  rolled: [0.4, 0.3, 900, 0, 0.09, 0.03, 4, 1, 0, 0, 0, 0, 0.03, 2],
  fire: [0.5, 0.1, 90, 0.06, 0.15, 0.3, 4, 1, 0, 0, 0, 0, 0, 3],
  grabbed: [0.4, 0, 880, 0.01, 0.03, 0.12, 1, 1, 0, 0, 440, 0.04],
  traded: [0.4, 0, 660, 0.01, 0.04, 0.1, 1, 1, 0, 0, 220, 0.05],
  dropped: [0.4, 0, 200, 0.01, 0.02, 0.08, 1, 1, -4],
  aimed: [0.3, 0, 1200, 0, 0.01, 0.04, 1],
  moved: [0.25, 0.2, 170, 0, 0.01, 0.04, 1],
};

export function soundOf(events) {
  const loudest = Object.keys(RECIPES).find((type) => events.some((event) => event.type === type));
  if (loudest) playSound(RECIPES[loudest]);
}
