/** What a mode lays on the map: lit rooms, rings round creatures, arrows and short notes. */

import { svg, symbol } from "../../matches/drawing.js";
import { boxOf, middleOf } from "./geometry.js";

const BARB = 7;
const LETTER = 6; // the width of one, in a note

/**
 * @typedef {number | string} Where a room, or a creature
 * @typedef {object} Mark
 * @property {"room" | "ring" | "arrow" | "note" | "sign" | "cross"} shape
 * @property {string} css
 * @property {Where | Where[]} at an arrow has every point on its way
 * @property {string} [text] a note's words, or a sign's icon
 */

/** @returns {Mark} */
export function mark(shape, css, at, text) {
  return { shape, css, at, text };
}

/**
 * @param {Mark} mark
 * @param {import("../lore.js").Lore} lore
 * @param {import("./tokens.js").Tokens} tokens
 */
export function drawMark({ shape, css, at, text }, lore, tokens) {
  const pointOf = (where) =>
    typeof where === "number" ? middleOf(lore.space(where)) : tokens.placeOf(where);
  const points = [at].flat().map(pointOf);
  if (!points.every(Boolean)) return undefined;
  const parts = shape === "room" ? svg("rect", boxOf(lore.space(at), 4)) : SHAPES[shape](points, text);
  return svg("g", { class: `mark-${shape} ${css}`, "data-at": at }, parts);
}

const SHAPES = {
  ring: ([{ x, y, size }]) => svg("circle", { cx: x, cy: y, r: size / 2 }),
  sign: ([{ x, y }], icon) => [
    svg("circle", { cx: x - 42, cy: y + 20, r: 9 }),
    symbol(icon, x - 42, y + 20, 14),
  ],
  cross: ([{ x, y, size }]) =>
    svg("path", {
      d: `M${x - size / 3} ${y - size / 3}l${size / 1.5} ${size / 1.5}m0 ${-size / 1.5}l${-size / 1.5} ${size / 1.5}`,
    }),
  note,
  arrow,
};

/** Over a creature's head, or at the foot of a room. */
function note([{ x, y, size }], text) {
  const [width, middle] = [text.length * LETTER + 3, size ? y - size / 2 + 2 : y + 29];
  return [
    svg("rect", { x: x - width / 2, y: middle - 6, width, height: 12, rx: 2 }),
    svg("text", { x, y: middle + 4 }, text),
  ];
}

function arrow(points) {
  const start = towards(points[0], points[1], (points[0].size ?? 0) / 2);
  const end = towards(points.at(-1), points.at(-2), (points.at(-1).size ?? 16) / 2);
  const back = towards(points.at(-1), points.at(-2), (points.at(-1).size ?? 16) / 2 + BARB);
  const [across, down] = [(end.y - back.y) / 2, (back.x - end.x) / 2];
  const head = [end, { x: back.x + across, y: back.y + down }, { x: back.x - across, y: back.y - down }];
  const listed = (all) => all.map(({ x, y }) => `${x},${y}`).join(" ");
  return [
    svg("polyline", { points: listed([start, ...points.slice(1, -1), end]) }),
    svg("polygon", { points: listed(head) }),
  ];
}

function towards(from, to, distance) {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
