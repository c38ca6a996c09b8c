/** Draws a tile's stonework. All that is of one colour is one path, so that a large mine pans smoothly. */

import { svg } from "../../matches/drawing.js";
import { boxOfPlace, CELL } from "./squares.js";

const FACE = 17; // the height of a wall's front
const LAYERS = [
  ...["flag-0", "flag-1", "flag-2", "cracks", "moss", "water", "ripples", "shade", "stones"],
  ...["wall", "wall-0", "wall-1", "face", "mortar", "rim", "pillar", "capital"],
];
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/**
 * Every square of a tile as it is laid, with the name of its mark.
 * @returns {{at: number[], mark: string}[]}
 */
export function marksOf(scenery, { tile, place, turned }) {
  const marks = [...scenery.tiles[tile].rows.join("")];
  const { tile_width: width, tile_height: height } = scenery;
  return (turned ? marks.reverse() : marks).map((mark, index) => ({
    at: [place[0] * width + (index % width), place[1] * height + Math.floor(index / width)],
    mark: scenery.marks[mark],
  }));
}

export function drawHall(scenery, hall) {
  const marks = marksOf(scenery, hall);
  const named = new Map(marks.map(({ at, mark }) => [`${at}`, mark]));
  const paths = Object.fromEntries(LAYERS.map((layer) => [layer, ""]));
  for (const { at, mark } of marks) {
    const near = (dx, dy) => named.get(`${[at[0] + dx, at[1] + dy]}`);
    const square = { x: at[0] * CELL, y: at[1] * CELL, mark, near, luck: luckOf(at) };
    for (const [layer, shape] of (mark === "wall" ? wall : ground)(square)) paths[layer] += shape;
  }
  const layers = LAYERS.filter((layer) => paths[layer]).map((layer) =>
    svg("path", { class: layer, d: paths[layer] }),
  );
  return svg(
    "g",
    { class: "stonework" },
    svg("rect", { class: "rock", ...boxOfPlace(scenery, hall.place) }),
    layers,
  );
}

/** Whole numbers below a limit, which look random and are the same each time for a square. */
function luckOf([x, y]) {
  let seed = Math.imul(x, 374761393) + Math.imul(y, 668265263) + 1;
  return (limit) => {
    seed = Math.imul(seed ^ (seed >>> 13), 1274126177) + 97;
    return (seed >>> 12) % limit;
  };
}

function* ground(square) {
  const { x, y, mark, near, luck } = square;
  yield* mark === "water" ? water(square) : flagstones(square);
  if (near(0, -1) === "wall") yield ["shade", box(x, y, CELL, 7)];
  if (near(-1, 0) === "wall") yield ["shade", box(x, y, 4, CELL)];
  for (let stone = mark === "rubble" ? 7 : 0; stone > 0; stone--) {
    const size = 3 + luck(4);
    yield ["stones", `M${x + 4 + luck(26)} ${y + 10 + luck(24)}l2 ${-size}l${size} -1l2 ${size}l-3 2z`];
  }
  if (mark === "pillar") {
    yield ["shade", disc(x + 23, y + 25, 16)];
    yield ["pillar", disc(x + 20, y + 24, 14) + disc(x + 20, y + 19, 14)];
    yield ["capital", disc(x + 20, y + 14, 14)];
  }
}

function* flagstones({ x, y, luck }) {
  yield [`flag-${luck(3)}`, box(x + 1, y + 1, CELL - 2, CELL - 2)];
  if (!luck(4))
    yield ["cracks", `M${x + 6 + luck(24)} ${y + 1}l${luck(7) - 3} 7l${luck(9) - 2} 4l-2 ${3 + luck(6)}`];
  if (!luck(5)) yield ["cracks", `M${x + 1} ${y + 12 + luck(20)}l6 ${luck(5) - 2}l5 ${luck(7) - 3}`];
  for (let speck = luck(3); speck > 0; speck--) yield ["shade", disc(x + 5 + luck(30), y + 5 + luck(30), 1)];
  for (let tuft = luck(9) ? 0 : 5; tuft > 0; tuft--)
    yield ["moss", disc(x + 5 + luck(12), y + 25 + luck(10), 1 + luck(3))];
}

function* water({ x, y, luck }) {
  yield ["water", box(x, y, CELL, CELL)];
  for (const down of [13, 28]) yield ["ripples", `M${x + 3 + luck(14)} ${y + down}q4 -4 9 0t9 0`];
}

function* wall({ x, y, near, luck }) {
  const isOpen = (dx, dy) => ![undefined, "wall"].includes(near(dx, dy));
  if (!AROUND.some(([dx, dy]) => isOpen(dx, dy))) return;
  const top = isOpen(0, 1) ? CELL - FACE : CELL;
  yield ["wall", box(x, y, CELL, CELL)];
  for (let down = 0; down < top - 5; down += CELL / 2) {
    const split = 12 + luck(16);
    yield [`wall-${luck(2)}`, box(x + 1, y + down + 1, split - 2, 18)];
    yield [`wall-${luck(2)}`, box(x + split + 1, y + down + 1, CELL - split - 2, 18)];
  }
  if (isOpen(0, 1)) {
    yield ["face", box(x, y + top, CELL, FACE)];
    yield ["mortar", `M${x} ${y + top + 8}h${CELL}m-30 0v-8m20 0v8m-10 0v9m-20 0v-9`];
    yield ["rim", `M${x} ${y + top}h${CELL}`];
  }
  if (isOpen(0, -1)) yield ["rim", `M${x} ${y}h${CELL}`];
  if (isOpen(-1, 0)) yield ["rim", `M${x} ${y}v${top}`];
  if (isOpen(1, 0)) yield ["rim", `M${x + CELL} ${y}v${top}`];
}
