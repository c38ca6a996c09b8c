/** What to do in each phase, for when the card has nothing else to show. */

const HINTS = {
  "person-move": [
    "Kill every spider. Pick a person, then a room; a far room becomes a standing order.",
    "Grab the gold weapons, and gang up. Hint shows a plan.",
  ],
  "person-attack": [
    "Pick an attacker, then a ringed spider. All dice on one target add up, and kill if they reach its Tough.",
    "Suggest sets every attack for you.",
  ],
  "spider-move": [
    "Devour everybody. Pick a spider, or a room's floor for all in it, then where to go.",
    "Hint shows a plan.",
  ],
  "spider-attack": [
    "Pick a spider, then a ringed person. All dice on one target add up, and kill if they reach its Tough.",
    "Suggest sets every attack for you.",
  ],
};

/** @returns {string[]} */
export function coaching({ phase }) {
  return HINTS[phase];
}
