/** What each event sounds like. A recipe is ZzFX's parameters; a tune is several, one after another. */

import { playSound } from "../matches/sound.js";

const NOTE_MS = 130;

const note = (pitch, length = 0.12) => [0.45, 0, pitch, 0.01, length, 0.25, 1];
const tune = (...pitches) => pitches.map((pitch) => note(pitch));
const STEP = [[0.18, 0.2, 90, 0, 0.01, 0.04, 4]];
const RATTLE = [[0.3, 0.2, 420, 0, 0.12, 0.05, 4, 1, 0, 0, 0, 0, 0.04, 0, 0, 0, 0, 0.6, 0, 0.8]];
const BLOW = [[0.6, 0.1, 240, 0, 0.02, 0.14, 3, 1.5, -8, 0, 0, 0, 0, 1]];
const WOUND = [[0.7, 0.1, 110, 0, 0.05, 0.25, 2, 2, -4, 0, 0, 0, 0, 1.4]];
const CLINK = [[0.35, 0.03, 1500, 0, 0.03, 0.16, 1, 1.5, 0, 0, 600, 0.05]];
const RUMBLE = [[0.5, 0.1, 55, 0.05, 0.2, 0.35, 4, 1, 0, 0, 0, 0, 0, 0.6]];
const CREAK = [[0.3, 0.1, 130, 0.05, 0.15, 0.1, 2, 1, 2, 0, 0, 0, 0, 0, 22]];
const SHIMMER = [[0.35, 0.05, 520, 0.04, 0.15, 0.3, 0, 1, 6, 0, 130, 0.06, 0.08]];

/** @type {Record<string, (event: any) => number[][] | false>} */
const SOUNDS = {
  walked: () => STEP,
  "foe-moved": () => STEP,
  rolled: () => RATTLE,
  "foe-life": ({ change }) => change < 0 && BLOW,
  life: ({ change }) => (change < 0 ? WOUND : tune(392, 523)),
  coins: () => CLINK,
  found: () => tune(659, 880),
  took: () => tune(587),
  entered: () => RUMBLE,
  "tile-laid": () => RUMBLE,
  "door-opened": () => CREAK,
  "chest-opened": () => CREAK,
  "trap-sprung": () => BLOW,
  "book-cast": () => SHIMMER,
  unleashed: () => SHIMMER,
  "quest-taken": () => tune(392, 494),
  "quest-done": () => tune(392, 494, 587, 784),
  "boss-summoned": () => [note(73, 0.4), note(78, 0.4), note(69, 0.7)],
  died: () => tune(294, 262, 233, 220, 147),
  ended: ({ ending }) => ending === "hero" && tune(523, 523, 659, 784, 659, 784, 1047),
};

export function soundOut(event) {
  for (const [index, recipe] of (SOUNDS[event.type]?.(event) || []).entries()) {
    setTimeout(playSound, index * NOTE_MS, recipe);
  }
}
