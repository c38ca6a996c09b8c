/** What the guide says in each of its turns. */

import {
  armTheBase,
  buildAShip,
  governAColony,
  landColonists,
  loadColonists,
  sendAScout,
  sendColonists,
  startARoute,
} from "./tasks.js";

export const LAST_TURN = 5;

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {string} words
 * @property {import("../desk.js").Thing} [thing] to be selected; a lesson without one is only to be read
 * @property {string} [page] of the inspector
 * @property {string} [control] the id of what to press
 * @property {import("../desk.js").Point} [beacon] where to point on the map
 */

const MENACES = {
  harass: "Raiders called the Lurkers will prey on the leading empires, and then move on.",
  team: "The Lurkers will hunt the empires down, the weakest first. You win or lose together.",
  ally: "The Lurkers will offer one empire their friendship. It has a price.",
  none: "Your neighbours want the same planets as you.",
};

function telling(title, words, control) {
  return (desk) => ({ id: title, title, words: typeof words === "string" ? words : words(desk), control });
}

const welcome = telling(
  "Welcome.",
  "You rule one planet, in the cyan square, and two ships. Spread to the planets round it: whoever holds most will be strongest. Any order can be undone until the turn ends.",
);
const firstReady = telling(
  "End the turn.",
  "Nothing moves until every empire is ready, and then everything moves at once. Press Ready.",
  "ready",
);
const news = telling(
  "A new turn.",
  "Your ships have moved, and one in orbit has surveyed its planet. Reports tells you what happened. Colonists thrive at about 50°, and die below 15° or above 84°.",
);
const chores = telling(
  "Nothing forgotten.",
  "Next takes you to each ship or planet that has nothing to do. Courses and governors carry on by themselves from turn to turn.",
  "next-idle",
);
const economy = telling(
  "What it is all for.",
  "Factories make supplies, people pay tax in MC, and mines dig fuel and three metals: Tri, Dur and Mol. Ships are built from MC and metals, and only at a starbase.",
);
const war = telling(
  "You are not alone.",
  ({ view }) =>
    `${MENACES[view.options.mode]} Rivals may attack by turn 12, so build warships, with better weapons than the Shipyard first offers. A ship attacks only if it has fuel, and its Mission page says Kill or names an enemy.`,
);
const farewell = telling("Over to you.", ({ view: { options } }) => {
  const share = options.share ? `Holding ${options.share}% of the planets wins at once. ` : "";
  const limit = options.turns ? `The game lasts ${options.turns} turns at most. ` : "";
  return `${options.mode === "team" ? "" : share}${limit}Keep settling, and keep your shipyard busy. Rules, at the foot of the page, has the rest.`;
});
const ready = telling("That will do.", "Give any other orders that you like, and press Ready.", "ready");

const SETTLING = [landColonists, loadColonists, sendColonists];
const TURNS = {
  1: [welcome, loadColonists, sendColonists, sendAScout, buildAShip, firstReady],
  2: [news, governAColony, ...SETTLING, sendAScout, buildAShip, ready],
  3: [governAColony, ...SETTLING, chores, ready],
  4: [economy, governAColony, landColonists, startARoute, buildAShip, ready],
  [LAST_TURN]: [war, armTheBase, governAColony, landColonists, farewell],
};

/** @param {import("../desk.js").Desk} desk @returns {Lesson[]} those that are due, in order */
export function lessonsFor(desk) {
  return (TURNS[desk.view.turn] ?? []).map((lesson) => lesson(desk)).filter(Boolean);
}
