/** Works out what a pointer or an arrow key means on the map. */

import { distance } from "../things.js";
import { berthOf } from "./ships.js";

const EDGE_OF_SPACE = 4000;
const SIDEWAYS_COST = 2;

/**
 * @typedef {object} Spot a place, in whole light-years, and what is there
 * @property {number} x
 * @property {number} y
 * @property {import("../desk.js").Thing[]} things
 * @property {import("./scene.js").Stack} [stack]
 */

/** @typedef {"anything" | "point" | "planet" | "ship"} Wanted */

/** @returns {Spot} */
export function emptySpot({ x, y }) {
  const whole = (value) => Math.max(0, Math.min(EDGE_OF_SPACE, Math.round(value)));
  return { x: whole(x), y: whole(y), things: [] };
}

/** @param {Wanted} wanted @returns {Spot[]} */
function spotsOf({ planets, stacks, fields }, wanted) {
  const ships = stacks.map((stack) => ({ ...stack, stack }));
  const adrift = ships.filter(({ berth }) => !berth);
  return {
    anything: [...planets, ...ships, ...fields],
    point: [...planets, ...adrift],
    planet: planets,
    ship: ships,
  }[wanted];
}

/**
 * @param {import("./map.js").StarMap} map
 * @param {import("../desk.js").Point} place
 * @param {Wanted} wanted
 * @param {number} slack in pixels
 * @returns {Spot}
 */
export function spotNear({ scene, pen }, place, wanted, slack) {
  const pointer = pen.at(place);
  const gap = (spot) => distance(pointer, spot.stack ? berthOf(pen, spot.stack) : pen.at(spot));
  const nearest = least(spotsOf(scene, wanted), gap);
  return nearest && gap(nearest) <= slack ? nearest : emptySpot(place);
}

/** @param {number[]} direction @param {Wanted} wanted @returns {Spot | undefined} the nearest that way */
export function spotBeyond({ scene }, from, [across, down], wanted) {
  const ahead = ({ x, y }) => (x - from.x) * across + (y - from.y) * down;
  const aside = ({ x, y }) => Math.abs((x - from.x) * down - (y - from.y) * across);
  const candidates = spotsOf(scene, wanted).filter((spot) => ahead(spot) > aside(spot) / 3);
  return least(candidates, (spot) => ahead(spot) + SIDEWAYS_COST * aside(spot));
}

function least(all, costOf) {
  let [best, lowest] = [undefined, Infinity];
  for (const each of all) {
    const cost = costOf(each);
    if (cost < lowest) [best, lowest] = [each, cost];
  }
  return best;
}
