/** What covers an area: empires' glow, sensor range, one-jump lines, minefields and the Lurkers' signs. */

import { distance } from "../things.js";
import { orb } from "./pen.js";

export const JUMP = 81; // light-years in a turn at warp 9
export const SENSOR_RANGE = 300;
const GLOW = 62;
const WEB_SPOKES = 12;
const BURST = Array.from({ length: 16 }, (_, nth) => {
  const [angle, reach] = [(nth * Math.PI) / 8, nth % 2 ? 0.62 : 1];
  return [Math.cos(angle) * reach, Math.sin(angle) * reach];
});

/** @typedef {import("./pen.js").Pen} Pen */

/** @param {Pen} pen */
export function paintGlow(pen, { planets }) {
  const radius = GLOW * pen.scale;
  for (const planet of planets) {
    const [at, colour] = [pen.at(planet), planet.livery?.colour];
    if (!colour || !pen.shows(at, radius)) continue;
    pen.picture(orb([colour, `${colour}55`, `${colour}00`]), at, radius, 0.2 * planet.alpha);
  }
}

/** @param {Pen} pen */
export function paintSensors(pen, { planets, stacks }) {
  const radius = SENSOR_RANGE * pen.scale;
  const eyes = [...planets, ...stacks.filter(({ berth }) => !berth)].filter(({ livery }) => livery?.isOwn);
  const trace = (context) => {
    for (const { x, y } of eyes.map((each) => pen.at(each)).filter((at) => pen.shows(at, radius))) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    }
  };
  pen.path(trace, { fill: pen.inks.cyan, alpha: 0.06 });
}

/** @returns {any[][]} the pairs of planets that are one jump apart */
export function lanesOf(chart) {
  const stars = Object.values(chart);
  const isNear = (one, other) => Math.abs(one.x - other.x) <= JUMP && distance(one, other) <= JUMP;
  return stars.flatMap((one, nth) =>
    stars.filter((other, mth) => mth > nth && isNear(one, other)).map((other) => [one, other]),
  );
}

/** @param {Pen} pen */
export function paintLanes(pen, lanes) {
  const trace = (context) => {
    for (const [one, other] of lanes) {
      const [from, to] = [pen.at(one), pen.at(other)];
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    }
  };
  pen.path(trace, { stroke: pen.inks.dim, alpha: 0.2 });
}

/** @param {Pen} pen @param {import("./labels.js").Labels} labels */
export function paintFields(pen, { fields }, labels) {
  for (const field of fields) {
    const [at, radius, { colour, isOwn, tag }] = [pen.at(field), field.radius * pen.scale, field.livery];
    if (!pen.shows(at, radius)) continue;
    pen.circle(at, radius, { fill: colour, alpha: 0.09 * field.alpha });
    pen.circle(at, radius, { stroke: colour, width: isOwn ? 1 : 2, dash: [2, 4], alpha: 0.8 * field.alpha });
    if (field.is_web) paintWeb(pen, at, radius, { stroke: colour, alpha: 0.22 * field.alpha });
    pen.shape(at, BURST, { size: 5, stroke: colour, alpha: field.alpha });
    const words = `${isOwn ? "your" : tag} ${field.is_web ? "web" : "mines"}`;
    if (radius > 30) labels.add(words, { x: at.x, y: at.y - radius }, 0, { fill: colour, size: 10 });
  }
}

function paintWeb(pen, at, radius, style) {
  const rim = Array.from({ length: WEB_SPOKES }, (_, nth) => (nth * 2 * Math.PI) / WEB_SPOKES);
  const corners = rim.map((angle) => [Math.cos(angle), Math.sin(angle)]);
  pen.shape(
    at,
    corners.flatMap((corner) => [[0, 0], corner]),
    { size: radius, ...style },
  );
  for (const share of [0.3, 0.55, 0.8]) pen.shape(at, corners, { size: radius * share, ...style });
}

/** @param {Pen} pen @param {import("./labels.js").Labels} labels */
export function paintSigns(pen, { flags, omens }, labels) {
  const painters = { circle: paintHaven, strike: paintStrike, flag: paintFlag };
  for (const flag of flags) paintFlag(pen, { colour: pen.inks.gold, ...flag }, labels);
  for (const omen of omens) painters[omen.kind](pen, { colour: pen.inks.magenta, ...omen }, labels);
}

function paintHaven(pen, { radius, label, ...place }, labels) {
  const [at, colour] = [pen.at(place), pen.inks.green];
  pen.circle(at, radius * pen.scale, { fill: colour, alpha: 0.05 });
  pen.circle(at, radius * pen.scale, { stroke: colour, width: 1.5, dash: [10, 5], alpha: 0.8 });
  pen.square(at, 5, { stroke: colour, width: 2 });
  labels.add(label, at, 10, { fill: colour });
}

function paintStrike(pen, { label, colour, ...place }, labels) {
  const size = pen.planetRadius + 12;
  pen.shape(pen.at(place), BURST, { size, stroke: colour, width: 1.5 });
  labels.add(label, pen.at(place), size, { fill: colour });
}

function paintFlag(pen, { label, colour, ...place }, labels) {
  const foot = pen.at(place);
  const top = { x: foot.x, y: foot.y - 22 };
  pen.line([foot, top], { stroke: colour, width: 1.5 });
  pen.line([top, { x: top.x - 11, y: top.y + 4 }, { x: top.x, y: top.y + 8 }], { fill: colour });
  labels.add(label, top, 6, { fill: colour }, "above");
}
