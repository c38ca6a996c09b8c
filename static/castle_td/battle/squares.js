/** Places on the field. A point is measured in squares, so the middle of square [2, 0] is [2.5, 0.5]. */

/** @typedef {[number, number]} Square column and row */
/** @typedef {[number, number]} Point */

export const THOUSANDTHS = 1000; // the rules' measure of a square

/** @returns {Point} */
export function middleOf([column, row]) {
  return [column + 0.5, row + 0.5];
}

/** @returns {Square} */
export function squareOf([x, y]) {
  return [Math.floor(x), Math.floor(y)];
}

export function isSame(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

export function isAmong(square, squares) {
  return squares.some((each) => isSame(each, square));
}

/** @param {{square: Square, range: number}[]} reaches in king's moves */
export function isWithinAny([x, y], reaches) {
  return reaches.some(
    ({ square, range }) => Math.max(Math.abs(square[0] - x), Math.abs(square[1] - y)) <= range,
  );
}

export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** @returns {Point} */
export function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** @param {Square[]} road */
export function pointAlong(road, at) {
  const steps = clamp(at / THOUSANDTHS, 0, road.length - 1);
  return middleOf(between(road[Math.floor(steps)], road[Math.ceil(steps)], steps % 1));
}

export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** From 0 to 1. It looks random, and is always the same for the same numbers. */
export function scatter(first, second = 0, third = 0) {
  const wave = Math.sin(first * 127.1 + second * 311.7 + third * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}
