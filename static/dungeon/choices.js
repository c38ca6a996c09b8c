/** Buttons for the view's offers, with their keys, odds, prices, warnings and obstacles. */

import { html, icon } from "../matches/drawing.js";
import { logUndoing } from "./log.js";
import { oddsInWords } from "./words.js";

const KEY_NAMES = { enter: "Enter", escape: "Esc" };

/** @typedef {import("./play.js").Play} Play */
/** @typedef {import("./play.js").Offer} Offer */

/** Words with their key marked: within the first word if it is there. They may be content's. */
export function keyed(key, words) {
  if (!key) return [words];
  if (key in KEY_NAMES) return [`${words} `, html("kbd", { class: "named" }, KEY_NAMES[key])];
  const at = /\d/.test(key) ? -1 : words.split(" ")[0].toLowerCase().indexOf(key);
  if (at < 0) return [html("kbd", { class: "apart" }, key.toUpperCase()), ` ${words}`];
  return [words.slice(0, at), html("kbd", {}, words[at]), words.slice(at + 1)];
}

export function choice(key, words, onclick, { css = "", ...attributes } = {}, ...after) {
  const all = { type: "button", class: `button ${css}`, "data-key": key, onclick, ...attributes };
  return html("button", all, html("span", {}, keyed(key, words)), after);
}

/**
 * A blocked one can still be pressed, to hear why.
 * @param {Play} play
 * @param {Offer} offer
 * @param {{key?: string, words?: string, css?: string, isTerse?: boolean}} look a terse one has no small print
 */
export function offerButton(play, offer, { key, words = offer.label, css = "", isTerse = false }) {
  const attributes = {
    css: [css, offer.obstacle && "blocked", play.isHinted(offer.action) && "hinted"]
      .filter(Boolean)
      .join(" "),
    "data-do": offer.action.do,
    "aria-disabled": Boolean(offer.obstacle) && "true",
    title: isTerse && (offer.obstacle ?? offer.warning),
  };
  const after = [offer.price !== undefined && priceTag(offer.price), !isTerse && smallPrint(offer)];
  return choice(key, words, () => play.take(offer), attributes, after);
}

export function priceTag(coins) {
  const unit = html("span", { class: "unseen" }, " coins");
  return html("span", { class: "price" }, icon("two-coins"), coins, unit);
}

/** @param {Offer} offer */
function smallPrint({ odds, obstacle, warning }) {
  if (obstacle) return html("small", {}, obstacle);
  return [odds && oddsBar(odds), warning && html("small", { class: "warn" }, warning)];
}

function oddsBar(odds) {
  const bar = html("span", { class: "odds" });
  bar.style.setProperty("--win", `${odds.win}%`);
  bar.style.setProperty("--not-lose", `${odds.win + odds.tie}%`);
  return [bar, html("small", { class: "chances" }, oddsInWords(odds))];
}

/** The key of one among many. Past ten all are of one length, so that none begins another. */
export function numberKey(index, count) {
  return count <= 10 ? String((index + 1) % 10) : String(index + 1).padStart(String(count).length, "0");
}

/** @param {Play} play */
export function commonChoices(play) {
  const pack = play.view.hero && choice("i", "Items", () => play.showSheet("pack"));
  return [pack, play.canAct && [undoButton(play), !play.table.isChallenge && hintButton(play)]];
}

/** @param {Play} play */
export function undoButton({ table, moment }) {
  const undo = async () => (await table.undo()) && logUndoing();
  if (moment.can_undo) return choice("u", "Undo", undo);
  const title = "Nothing to undo since the last roll or discovery.";
  return choice("u", "Undo", () => table.tell(title), { css: "blocked", "aria-disabled": "true", title });
}

/** @param {Play} play */
function hintButton(play) {
  if (!play.hint) return choice("h", "Hint", () => play.askForHint());
  return choice("h", "Heed", () => play.take({ ...play.hintedOffer, action: play.hint }), { css: "hinted" });
}
