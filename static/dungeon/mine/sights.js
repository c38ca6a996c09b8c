/** Everything on the map that can be pointed at, in one shape, with its card. */

import { spelt } from "../../matches/words.js";
import { card, enemyCard, itemCard } from "../cards.js";
import { oddsInWords } from "../words.js";
import { beyond, same } from "./squares.js";
import { FEATURE_ICONS } from "./things.js";

const USES = {
  chest: "Opens to a key or Tools. Choose one of two cards.",
  campfire: "Restores Life and Torch once, when its hall is clear.",
  door: "Opens to a key or Tools, or to one try at forcing it.",
  gate: "A way back to town, even when you are hunted.",
};

/**
 * @typedef {object} Sight
 * @property {string} name
 * @property {string} icon
 * @property {number[][]} squares
 * @property {number[]} [approach] where to stand
 * @property {number} [steps] how far that is
 * @property {boolean} [isExit]
 * @property {boolean} [isEnemy]
 * @property {() => Element} face
 */

/** @returns {Sight[]} in the order in which a click takes them, so that none on loot springs a trap */
export function sightsOf(scenery, { foes, loot, traps, fixtures, edges }) {
  return [
    ...foes.map((each) => foe(scenery, each)),
    ...traps.map((each) => trap(scenery, each)),
    ...loot.map((each) => dropped(scenery, each)),
    ...fixtures.filter(({ spent }) => !spent).map((each) => fixture(scenery, each)),
    ...edges.map(opening),
  ];
}

export function sightAt(scenery, mine, at) {
  return sightsOf(scenery, mine).find(({ squares }) => squares.some((square) => same(square, at)));
}

function foe(scenery, { enemy, at, life, awake, odds, approach, steps }) {
  const face = () =>
    enemyCard(scenery, enemy, life, `${awake ? "" : "Asleep. "}Your odds: ${oddsInWords(odds)}`);
  return { ...scenery.enemies[enemy], squares: [at], approach, steps, face, isEnemy: true };
}

function dropped(scenery, { item, at, steps }) {
  const approach = steps === undefined ? undefined : at;
  return { ...scenery.items[item], squares: [at], approach, steps, face: () => itemCard(scenery, item) };
}

function trap({ traps }, { trap: id, at, odds, approach, steps }) {
  const face = () => card(traps[id], { suit: "enemy", kind: "Trap", foot: oddsInWords(odds) });
  return { ...traps[id], squares: [at], approach, steps, face };
}

function fixture({ loot_targets }, { feature, squares, odds, jammed, obstacle, approach, steps }) {
  const use = USES[feature] ?? `One search: your die and Torch must make ${loot_targets[feature]}.`;
  const look = {
    name: spelt(feature),
    icon: FEATURE_ICONS[feature],
    rules: [jammed ? "Jammed. It needs a key or Tools." : (obstacle ?? use)],
  };
  const face = () => card(look, { suit: "fixture", kind: "In the mine", foot: odds && oddsInWords(odds) });
  return { ...look, squares, approach, steps, face, isExit: feature === "gate" };
}

function opening({ at, side, obstacle, steps }) {
  const look = {
    name: `Opening ${side}`,
    icon: "torch",
    rules: [obstacle ?? "Explore from here to draw a new hall, for one torch."],
  };
  const approach = steps === undefined || obstacle ? undefined : at;
  return {
    ...look,
    squares: [beyond(at, side)],
    approach,
    steps,
    face: () => card(look, { suit: "fixture", kind: "Unexplored" }),
  };
}
