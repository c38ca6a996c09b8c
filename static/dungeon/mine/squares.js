/** Squares, and where they lie in the drawing. */

export const CELL = 40;
export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** @typedef {number[]} Square `[x, y]` */

export function same(one, other) {
  return Boolean(one && other) && one[0] === other[0] && one[1] === other[1];
}

export function beyond([x, y], side, distance = 1) {
  return [x + STEPS[side][0] * distance, y + STEPS[side][1] * distance];
}

export function centreOf([x, y]) {
  return [(x + 0.5) * CELL, (y + 0.5) * CELL];
}

export function squareAt({ x, y }) {
  return [Math.floor(x / CELL), Math.floor(y / CELL)];
}

export function placeOf({ tile_width, tile_height }, [x, y]) {
  return [Math.floor(x / tile_width), Math.floor(y / tile_height)];
}

/** @returns {import("../../matches/camera.js").Box} */
export function boxOfSquare([x, y], inset = 0) {
  return { x: x * CELL + inset, y: y * CELL + inset, width: CELL - 2 * inset, height: CELL - 2 * inset };
}

export function boxOfPlace({ tile_width, tile_height }, [column, row]) {
  const [width, height] = [tile_width * CELL, tile_height * CELL];
  return { x: column * width, y: row * height, width, height };
}

/** The least box that holds them all, and a margin. */
export function boxAround(boxes, margin = 0) {
  const [x, y] = ["x", "y"].map((axis) => Math.min(...boxes.map((box) => box[axis])) - margin);
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + margin - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + margin - y;
  return { x, y, width, height };
}

/** The way to a square of the view's `reach`, from where it starts; empty if it is not there. */
export function wayTo(reach, goal) {
  const sides = new Map(reach.map(([x, y, , side]) => [`${x},${y}`, side]));
  const way = [goal];
  while (sides.has(`${way[0]}`)) way.unshift(beyond(way[0], sides.get(`${way[0]}`), -1));
  return way.length > 1 ? way : [];
}

/** "2 north, 1 east" */
export function bearing([x, y], [toX, toY]) {
  const leg = (change, less, more) => change && `${Math.abs(change)} ${change < 0 ? less : more}`;
  return [leg(toY - y, "north", "south"), leg(toX - x, "west", "east")].filter(Boolean).join(", ") || "Here";
}
