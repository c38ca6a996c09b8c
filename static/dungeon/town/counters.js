/** What each building has on its counters. */

import { html, icon } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { bookCard, card, itemCard, pathCard, questCard, rumourCard } from "../cards.js";
import { choice, keyed } from "../choices.js";
import { gravestone } from "../lineage.js";
import { shelf } from "../shelf.js";

const BED = {
  name: "A Bed",
  icon: "bed",
  text: "The fleas are included.",
  rules: ["Restores your starting Life and Torch"],
};
const TALK = {
  name: "A Rumour",
  icon: "drinking",
  text: "Miners talk when somebody else is paying.",
  rules: ["Tells you something true of your next expedition"],
};

/**
 * @typedef {object} Counter
 * @property {string} name
 * @property {string} [key] of its tab, if there are several
 * @property {boolean} [isUrgent] it is opened first
 * @property {() => any} wares
 */

/** @type {Record<string, (play: import("../play.js").Play) => Counter[]>} */
export const COUNTERS = {
  questmaster: (play) => [board(play, "g", "Campaign", true), board(play, "s", "Personal", false)],
  merchant: (play) => [
    { key: "g", name: "Gear", wares: () => stock(play, (item) => !item.bonus && !item.boon) },
    { key: "l", name: "Supplies", wares: () => stock(play, (item) => item.boon) },
    { key: "w", name: "Weapons", wares: () => stock(play, (item) => item.kind === "weapon") },
    { key: "n", name: "Runes", wares: () => stock(play, (item) => item.bonus && item.kind !== "weapon") },
    { key: "s", name: "Sell", wares: () => shelf(play, saleable(play), "You have nothing to sell.") },
  ],
  inn: (play) => [{ name: "Inn", wares: () => shelf(play, hospitality(play)) }],
  books: (play) => [
    { name: "Books", wares: () => shelf(play, library(play), "There is no book for your kind.") },
  ],
  paths: (play) => [{ name: "Paths", wares: () => shelf(play, paths(play)) }],
  stash: (play) => [{ name: "Stash", wares: () => strongroom(play) }],
  graves: (play) => [{ name: "Graves", wares: () => graves(play) }],
};

function board(play, key, name, isCampaign) {
  const { scenery, view } = play;
  const belongs = (quest) => Boolean(scenery.quests[quest].difficulty) === isCampaign;
  const about = (kind, quest) => play.offers(kind).find((offer) => offer.card === quest);
  const held = view.hero.quests.filter(({ quest }) => belongs(quest));
  const wares = () => [
    ...(view.town.prize
      ? [
          {
            face: itemCard(scenery, view.town.prize, "Your reward"),
            offer: play.offer("claim"),
            lesser: play.offer("decline"),
          },
        ]
      : []),
    ...held.map((each) => ({
      face: questCard(scenery, each.quest, each),
      offer: about("hand-in", each.quest),
      lesser: about("abandon", each.quest),
    })),
    ...play
      .offers("take-quest")
      .filter((offer) => belongs(offer.card))
      .map((offer) => ({ face: questCard(scenery, offer.card), offer })),
  ];
  return {
    key,
    name,
    isUrgent: held.some(({ fulfilled }) => fulfilled),
    wares: () => shelf(play, wares(), "Nothing is posted."),
  };
}

function stock(play, belongs) {
  const { scenery, view } = play;
  const offers = play.offers("buy").filter((offer) => belongs(scenery.items[offer.card]));
  const wares = offers.map((offer) => ({
    face: itemCard(scenery, offer.card, `${view.town.stock[offer.card]} in stock`),
    offer,
  }));
  return shelf(play, wares, "Nothing of that sort today.");
}

function saleable(play) {
  const unequipping = (item) => play.offers("unequip").find((offer) => offer.card === item);
  return play
    .offers("sell")
    .map((offer) => ({ face: itemCard(play.scenery, offer.card), offer, lesser: unequipping(offer.card) }));
}

function hospitality(play) {
  const { rumour } = play.view.hero;
  return [
    { face: card(BED, { suit: "supply", kind: "Rest" }), offer: play.offer("rest") },
    rumour
      ? { face: rumourCard(play.scenery, rumour) }
      : { face: card(TALK, { suit: "rumour", kind: "Gossip" }), offer: play.offer("gossip") },
  ];
}

function library(play) {
  const { scenery, view } = play;
  return [
    ...play.offers("study").map((offer) => ({ face: bookCard(scenery, offer.card), offer })),
    ...view.books.map(({ book, active }) => ({
      face: bookCard(scenery, book, active ? "Yours" : "Yours, but inactive"),
    })),
  ];
}

function paths(play) {
  const { path } = play.view.hero;
  const charges = (id) => (path?.path === id ? path.charges : 0);
  return play
    .offers("follow")
    .map((offer) => ({ face: pathCard(play.scenery, offer.card, charges(offer.card)), offer }));
}

function strongroom(play) {
  const heap = (picture, name, coins) =>
    html("p", { class: "heap" }, icon(picture), name, html("b", {}, counted(coins, "coin")));
  const heaps = html(
    "div",
    { class: "heaps" },
    heap("swap-bag", "Purse", play.view.hero.coins),
    heap("strongbox", "Stash", play.view.stash),
  );
  return html("div", { class: "strongroom" }, heaps, play.canAct && teller(play));
}

function teller(play) {
  const field = html("input", {
    id: "coins",
    placeholder: "all",
    autocomplete: "off",
    "data-enter-leaves": true,
  });
  const mover = (kind, key, words, ifNone) => {
    const offer = play.offer(kind);
    const move = () => {
      const coins = offer && amountIn(field.value, offer.action.coins);
      if (coins) play.table.act({ do: kind, coins });
      else play.table.tell(offer ? "Type a number of coins, or “all”." : ifNone);
    };
    return choice(key, words, move, { css: offer ? "" : "blocked" });
  };
  return [
    html(
      "p",
      { class: "naming" },
      html("label", { class: "prompt", for: field.id, "data-key": "a" }, keyed("a", "Amount")),
      field,
    ),
    html(
      "div",
      { class: "choices" },
      mover("deposit", "d", "Deposit", "Your purse is empty."),
      mover("withdraw", "w", "Withdraw", "The stash is empty."),
    ),
  ];
}

/** As the board's other amount fields read them: `1,000`, `1 000`, `2k`, `all` or `max`. */
function amountIn(typed, all) {
  const plain = typed.toLowerCase().replace(/[\s,]/g, "");
  if (["", "all", "max"].includes(plain)) return all;
  const [, digits, thousands] = plain.match(/^(\d{1,7})(k?)$/) ?? [];
  return digits && Number(digits) * (thousands ? 1000 : 1);
}

function graves({ scenery, view: { epitaphs } }) {
  if (!epitaphs.length)
    return html("p", { class: "bare-shelf" }, "None of your line lies here. There is room.");
  return html(
    "div",
    { class: "churchyard" },
    epitaphs.map((epitaph) => gravestone(scenery, epitaph)).reverse(),
  );
}
