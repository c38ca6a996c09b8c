/** The buttons that come and go over the map: whatever can be done from where the hero stands. */

import { html } from "../../matches/drawing.js";
import { choice, offerButton } from "../choices.js";
import { bearing, same } from "./squares.js";

const KEYS = {
  attack: "a",
  flee: "f",
  take: "g",
  search: "s",
  explore: "e",
  unlock: "k",
  force: "b",
  disarm: "d",
  camp: "z",
  unleash: "x",
  cast: "q",
  reroll: "b",
  wait: "j",
  accept: "enter",
};
const SPARE_KEYS = "1234567890"; // for a second of one kind

/** @typedef {import("../play.js").Play} Play */

/** @param {Play} play */
export function deeds(play) {
  if (!play.canAct) return [];
  const { phase, mine } = play.view;
  if (phase === "enemies")
    return offerButton(play, play.offers("continue").at(-1), { key: "j", css: "deed" });
  const offers = play.offers(...Object.keys(KEYS)).filter((offer) => isWorthShowing(play, offer));
  const keys = keysFor(offers);
  const hasTwin = (offer) => offers.some((other) => other !== offer && other.label === offer.label);
  const buttons = offers.map((offer, index) => deedButton(play, offer, keys[index], hasTwin(offer)));
  return [buttons, phase === "turn" && mine.image && steering(play)];
}

function keysFor(offers) {
  const spare = [...SPARE_KEYS];
  const wanted = offers.map(({ action }) => !action.by_map && KEYS[action.do]);
  return wanted.map((key, index) => (key && wanted.indexOf(key) === index ? key : spare.shift()));
}

/** What is blocked is shown with its reason, unless it would only hide the map. */
function isWorthShowing({ view: { mine, hero } }, { action, at, obstacle }) {
  if (action.by_map) return !obstacle && same(at, mine.at); // the pack offers the other sides
  if (action.do === "cast") return !obstacle && mine.foes.length > 0;
  if (!obstacle) return true;
  if (action.do === "attack") return !mine.fought;
  if (mine.held || ["flee", "wait"].includes(action.do)) return false;
  return action.do !== "unleash" || (mine.hunted && hero.path.charges === hero.path.spaces);
}

function deedButton(play, offer, key, hasTwin) {
  const { action, at } = offer;
  const words = shortLabel(play, offer);
  const button = offerButton(play, offer, { key, words, css: "deed" });
  if (at) button.dataset.at = at;
  if (at && hasTwin) button.firstChild.after(html("small", {}, bearing(play.view.mine.at, at)));
  const uses = play.view.books.find(({ book }) => book === action.book)?.uses;
  if (uses) button.firstChild.append(html("span", { class: "dim" }, ` ×${uses}`));
  const effect = !offer.obstacle && effectOf(play.scenery, offer);
  if (effect) button.append(html("small", { class: "effect" }, effect));
  return button;
}

/** What a spell or a power does. One that is aimed has a button for each aim, so no room to say. */
function effectOf({ books, paths }, { action, card, at, side }) {
  if (action.do === "cast") return books[card].rules[0];
  if (action.do !== "unleash" || at || side) return undefined;
  return paths[card].rules.at(-1).replace(`${paths[card].power}: `, "");
}

function shortLabel({ scenery }, { action, card, label }) {
  if (action.do === "take") return `Get ${scenery.items[card].name}`;
  if (action.by_map) return `Use ${scenery.items[card].name}`;
  return { accept: "Accept", wait: "Wait" }[action.do] ?? label;
}

function steering(play) {
  const isSteering = Boolean(play.open.isSteering);
  const look = { css: "deed", "aria-pressed": String(isSteering) };
  return choice(
    "y",
    isSteering ? "Move yourself" : "Move your image",
    () => play.turnTo({ isSteering: !isSteering }),
    look,
  );
}
