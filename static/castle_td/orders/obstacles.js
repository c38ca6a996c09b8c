/** Why a choice would be refused, read from the view, to show before the click. The server has the last word. */

import { figure } from "../../matches/words.js";
import { isAmong } from "../battle/squares.js";

/** @typedef {import("../battle/battle.js").Battle} Battle */

/** @param {Battle} battle @returns {string | undefined} */
export function purchaseObstacle({ player }, kind) {
  const { locked, upkeep, price } = player.shop.defenders[kind];
  if (locked) return locked;
  if (player.stock[kind] === 0) return "No more of those in this wave.";
  if (player.upkeep + upkeep > player.most_upkeep) return "Your upkeep is at its limit. Sell something.";
  return shortfall(player, price);
}

/** @param {Battle} battle @returns {string | undefined} */
export function groundObstacle(battle, kind, square) {
  if (!isAmong(square, sitesFor(battle, kind))) {
    return battle.scenery.defenders[kind].on_road ? "That goes on the road." : "That needs open grass.";
  }
  if (isAmong(square, battle.view.blasted)) return "That ground has been blasted out of use.";
  return battle.defenderOn(square) && "Something stands there already.";
}

/** @param {Battle} battle @returns {string | undefined} */
export function upgradeObstacle({ player }, track) {
  const { price } = player.shop.tracks[track];
  return price === null ? "That track has no more levels." : shortfall(player, price);
}

/** @param {Battle} battle */
export function sitesFor({ scenery: { map, defenders } }, kind) {
  return defenders[kind].on_road ? map.roadworks : map.buildable;
}

function shortfall({ gold }, price) {
  return price > gold ? `You need ${figure(price - gold)} more gold.` : undefined;
}
