/** Planets: a speck until explored, then a globe in its climate's colour, in a ring or square if it is held. */

import { orb } from "./pen.js";

const UNEXPLORED = ["#aeb8d2", "#66729a", "#323b58"];
/** Up to each temperature. */
const CLIMATES = [
  [14, ["#ffffff", "#a9d4f5", "#35507c"]],
  [39, ["#c4ecff", "#4b96d8", "#16305e"]],
  [64, ["#d2ffd0", "#3fb57e", "#123f4a"]],
  [84, ["#fff0b8", "#d0a24a", "#54361a"]],
  [Infinity, ["#ffd2a8", "#dd6240", "#531a1a"]],
];
const SMALLEST_TAGGED = 6.5; // pixels of radius
const NAMES_ALL_FROM = 0.55; // pixels to a light-year

/** @typedef {import("./pen.js").Pen} Pen */

/** @param {Pen} pen @returns {number} in pixels, with its ring */
export function radiusOf(pen, { livery, temp }) {
  if (livery) return Math.max(SMALLEST_TAGGED, pen.planetRadius + 3);
  return pen.planetRadius * (temp === undefined ? 0.66 : 1);
}

/** @param {Pen} pen @param {import("./labels.js").Labels} labels */
export function paintPlanets(pen, { planets }, labels) {
  for (const planet of planets) {
    const [at, radius] = [pen.at(planet), radiusOf(pen, planet)];
    if (!pen.shows(at)) continue;
    labels.avoid(at, radius);
    if (!planet.livery) paintGlobe(pen, at, radius, planet);
    else if (planet.livery.isOwn) paintOwn(pen, at, radius, planet);
    else paintForeign(pen, at, radius, planet);
    const corner = { x: at.x - radius - 1, y: at.y + radius * 0.7 };
    if (planet.hasNatives) pen.circle(corner, 2.5, { fill: pen.inks.green, stroke: pen.inks.background });
  }
}

/** The player's own come first, and a far view names only what is held. */
export function namePlanets(pen, { planets }, labels) {
  const rank = ({ livery, temp }) => (livery ? Number(!livery.isOwn) : 2 + Number(temp === undefined));
  const named = planets.filter(({ livery }) => livery || pen.scale >= NAMES_ALL_FROM);
  for (const planet of named.sort((one, other) => rank(one) - rank(other))) {
    const fill = planet.livery?.colour ?? (planet.temp === undefined ? pen.inks.dim : pen.inks.text);
    labels.add(planet.name, pen.at(planet), radiusOf(pen, planet) + 1, { fill });
  }
}

function paintGlobe(pen, at, radius, { temp }) {
  pen.picture(orb(CLIMATES.find(([hottest]) => temp <= hottest)?.[1] ?? UNEXPLORED, 0.4), at, radius);
}

function paintOwn(pen, at, radius, planet) {
  const frame = { fill: pen.inks.background, stroke: planet.livery.colour, width: 1.6 };
  pen[planet.hasBase ? "square" : "circle"](at, radius, frame);
  paintGlobe(pen, at, radius - 2.8, planet);
}

function paintForeign(pen, at, radius, { livery, hasBase, alpha }) {
  const size = Math.min(radius, 10);
  pen[hasBase ? "square" : "circle"](at, size, { fill: livery.colour, alpha });
  pen.write(livery.tag, { x: at.x, y: at.y + 0.5 }, { fill: "#000000", size: Math.round(size + 4) });
}
