/** The places of Crossroads Town. */

import { counted } from "../../matches/words.js";

/**
 * @typedef {object} Building
 * @property {string} key
 * @property {string} name
 * @property {string} sign its icon in the square
 * @property {string} keeper the icon of whoever is inside
 * @property {string} greeting
 * @property {string[]} doings the actions taken there
 * @property {string[]} news the events that happen there
 * @property {(play: import("../play.js").Play) => {words: string, isUrgent?: boolean}} note
 */

/** @type {Record<string, Building>} */
export const BUILDINGS = {
  questmaster: {
    key: "q",
    name: "Questmaster",
    sign: "scroll-unfurled",
    keeper: "old-king",
    greeting: "“One for the town and one for yourself, at most. I pay on results.”",
    doings: ["take-quest", "hand-in", "abandon", "claim", "decline"],
    news: ["quest-taken", "quest-done", "quest-abandoned"],
    note: ({ view: { hero, town } }) => {
      if (town.prize) return { words: "Claim your reward", isUrgent: true };
      if (hero.quests.some(({ fulfilled }) => fulfilled)) return { words: "Hand in a quest", isUrgent: true };
      return hero.quests.length
        ? { words: `${counted(hero.quests.length, "quest")} in hand` }
        : { words: "Take a quest", isUrgent: true };
    },
  },
  merchant: {
    key: "t",
    name: "Merchant",
    sign: "trade",
    keeper: "blacksmith",
    greeting: "“All hardly used. No returns on the day.”",
    doings: ["buy", "sell"],
    news: ["bought", "sold"],
    note: () => ({ words: "Buy and sell" }),
  },
  inn: {
    key: "n",
    name: "Inn",
    sign: "beer-stein",
    keeper: "cook",
    greeting: "“A bed for what you can pay, and gossip that always comes true.”",
    doings: ["rest", "gossip"],
    news: ["rested", "rumour-heard"],
    note: (play) =>
      play.offer("rest").obstacle
        ? { words: "Beds and rumours" }
        : { words: "You need rest", isUrgent: true },
  },
  books: {
    key: "b",
    name: "Books",
    sign: "open-book",
    keeper: "wizard-face",
    greeting: "“A book takes no slot, and outlives its reader. Most things do.”",
    doings: ["study"],
    news: ["studied"],
    note: () => ({ words: "Skills that last" }),
  },
  paths: {
    key: "a",
    name: "Paths",
    sign: "crossroad",
    keeper: "cowled",
    greeting: "“Walk one Path at a time. Fill it to the star, and its power is yours.”",
    doings: ["follow"],
    news: ["followed"],
    note: () => ({ words: "Vagabond powers" }),
  },
  stash: {
    key: "s",
    name: "Stash",
    sign: "strongbox",
    keeper: "guards",
    greeting: "“What is in here goes to your heir. The shops will take it as payment, too.”",
    doings: ["deposit", "withdraw"],
    news: [],
    note: ({ view }) => ({ words: `${counted(view.stash, "coin")} safe` }),
  },
  graves: {
    key: "g",
    name: "Graves",
    sign: "tombstone",
    keeper: "raven",
    greeting: "The raven has nothing to add.",
    doings: [],
    news: [],
    note: ({ view }) => ({ words: view.deaths ? `${view.deaths} of your line` : "None of yours" }),
  },
};

/** Where an event took place, so that a spectator can be taken there. */
export function buildingOf({ type }) {
  return Object.keys(BUILDINGS).find((id) => BUILDINGS[id].news.includes(type));
}
