/** What to do in each phase, for when the card has nothing else to show. */

const HINTS = {
  "person-move": [
    "The spiders have had turn 1. Kill them all. Pick a person, then a room to walk to, near or far.",
    "Grab the gold weapons and gang up. Red stripes mark danger.",
  ],
  "person-attack": [
    "Pick a ringed attacker, then a spider. All dice on one target add up, and kill if they reach its Tough.",
  ],
  "spider-move": [
    "Devour everybody. Pick a spider, or a room's floor for all in it, then where to go.",
    "Red stripes mark danger.",
  ],
  "spider-attack": [
    "Pick a ringed spider, then a person. All dice on one target add up, and kill if they reach its Tough.",
  ],
};

/** @returns {string[]} */
export function coaching({ phase }, hasHints) {
  const help = phase.endsWith("move") ? "Hint has a plan." : "Suggest sets every attack for you.";
  const [task, warning] = HINTS[phase];
  return [task, [warning, hasHints && help].filter(Boolean).join(" ")].filter(Boolean);
}
