/** Cards laid out side by side, each over its own buttons. */

import { html } from "../matches/drawing.js";
import { numberKey, offerButton, priceTag } from "./choices.js";

const LESSER_KEYS = "xyzjkf";
const VERBS = { "take-quest": "Take", "hand-in": "Hand in", study: "Buy", pick: "Choose", gossip: "Listen" };

/**
 * @typedef {object} Ware
 * @property {Element} face
 * @property {import("./play.js").Offer} [offer] takes the card's number, and a click on the card
 * @property {import("./play.js").Offer} [lesser] such as dropping it
 */

/**
 * @param {import("./play.js").Play} play
 * @param {Ware[]} wares
 * @param {string} [ifEmpty]
 */
export function shelf(play, wares, ifEmpty = "") {
  if (!wares.length) return html("p", { class: "bare-shelf" }, ifEmpty);
  const lesserKeys = [...LESSER_KEYS];
  const laid = wares.map(({ face, offer, lesser }, index) => {
    const buttons = play.canAct && [
      offer && wareButton(play, offer, numberKey(index, wares.length), isDue(offer) ? "primary" : ""),
      lesser && wareButton(play, lesser, lesserKeys.shift(), "lesser"),
    ];
    if (buttons && offer && !offer.obstacle) {
      face.classList.add("takeable");
      face.onclick = () => play.take(offer);
    }
    return html(
      "li",
      {},
      face,
      buttons || (offer?.price !== undefined && html("p", { class: "centred" }, priceTag(offer.price))),
    );
  });
  return html("ul", { class: "shelf" }, laid);
}

/** A part of the stage that scrolls, by keyboard too, and keeps its place while `name` is the same. */
export function scroller(name, ...children) {
  const attributes = {
    class: "scroller",
    "data-scroll": name,
    tabindex: 0,
    role: "group",
    "aria-label": name,
  };
  return html("div", attributes, ...children);
}

function isDue({ action, obstacle }) {
  return !obstacle && ["hand-in", "claim"].includes(action.do);
}

function wareButton(play, offer, key, css) {
  const words = VERBS[offer.action.do] ?? offer.label.split(" ")[0];
  const button = offerButton(play, offer, { key, words, css });
  button.firstChild.append(html("span", { class: "unseen" }, `: ${offer.label}`));
  return button;
}
