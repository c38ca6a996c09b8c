/** The build bar and the upgrade tracks. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { purchaseObstacle, upgradeObstacle } from "../orders/obstacles.js";
import { morph } from "./morph.js";
import { blockedIf, portrait } from "./parts.js";

const BUILD_KEYS = "1234567890";
const BOULDER_KEY = "Q";
const TRACK_KEYS = "JKLNYW";

/** @param {import("../orders/hand.js").Hand} hand @param {boolean} mayAct */
export function showShop(hand, mayAct) {
  const { defenders, tracks } = hand.battle.scenery;
  const kinds = Object.keys(defenders);
  const boulder = kinds.find((kind) => defenders[kind].trick === "blocks");
  const numbered = kinds.filter((kind) => kind !== boulder);
  const keyOf = (kind) => (kind === boulder ? BOULDER_KEY : BUILD_KEYS[numbered.indexOf(kind)]);
  morph("wares", mayAct && kinds.map((kind) => ware(hand, kind, keyOf(kind))));
  morph(
    "tracks",
    Object.keys(tracks).map((track, nth) => study(hand, track, mayAct ? TRACK_KEYS[nth] : undefined, mayAct)),
  );
}

function choice(about, value, key, attributes, ...children) {
  const all = { type: "button", value, "data-about": about, "data-key": key?.toLowerCase(), ...attributes };
  return html("button", all, key && html("kbd", {}, key), children);
}

function ware(hand, kind, key) {
  const { scenery, player } = hand.battle;
  const [card, { price, locked }] = [scenery.defenders[kind], player.shop.defenders[kind]];
  const obstacle = purchaseObstacle(hand.battle, kind);
  const attributes = {
    ...blockedIf(obstacle, `button ware ${locked ? "locked" : ""}`),
    "aria-label": `${card.name}, ${price} gold. ${obstacle ?? ""}`.trim(),
    "aria-pressed": String(hand.tool.kind === kind),
    "data-leads-to": !locked && "field",
    onclick: () => hand.chooseKind(kind),
  };
  return choice(
    "kind",
    kind,
    key,
    attributes,
    portrait(card),
    html("span", { class: "name" }, card.name),
    html("span", { class: "price" }, locked ? "locked" : figure(price)),
    kind in player.stock && html("span", { class: "stock" }, `×${player.stock[kind]}`),
  );
}

function study(hand, track, key, mayAct) {
  const { scenery, player } = hand.battle;
  const [card, { level, price, gains }] = [scenery.tracks[track], player.shop.tracks[track]];
  const attributes = {
    ...blockedIf(!mayAct || upgradeObstacle(hand.battle, track), "button track"),
    onclick: () => (mayAct ? hand.upgrade(track) : hand.show({ track })),
  };
  return choice(
    "track",
    track,
    key,
    attributes,
    portrait(card),
    html("span", { class: "name" }, `${card.name} ${level}`, html("i", {}, `/${scenery.top_levels[track]}`)),
    html("span", { class: "price" }, price === null ? "top" : figure(price)),
    html("small", {}, unlocksFirst(gains).join(" · ")),
  );
}

/** There is room for little, and a gain with no figure in it is a new kind of defender. */
function unlocksFirst(gains) {
  return gains.toSorted((one, other) => /\d/.test(one) - /\d/.test(other));
}
