/** Where things go on the map. A unit is about a pixel when a laptop shows the whole castle. */

export const ROOM = { width: 110, height: 80 };
export const TOKEN = 32;

const MARGIN = 5;
const FLOOR = { left: 3, top: 17, width: 104, height: 60 }; // what the walls and the name leave
const LARGEST_TOKEN = 38;

/** @typedef {{x: number, y: number, size?: number}} Point */

export function boundsOf({ columns, rows }) {
  const [width, height] = [columns * ROOM.width + 2 * MARGIN, rows * ROOM.height + 2 * MARGIN];
  return { x: -MARGIN, y: -MARGIN, width, height };
}

/** @param {number} inset negative for a box round the room */
export function boxOf({ column, row }, inset = 0) {
  return {
    x: column * ROOM.width + inset,
    y: row * ROOM.height + inset,
    width: ROOM.width - 2 * inset,
    height: ROOM.height - 2 * inset,
  };
}

/** @returns {Point} */
export function middleOf(space) {
  const { x, y } = boxOf(space);
  return { x: x + ROOM.width / 2, y: y + FLOOR.top + FLOOR.height / 2 };
}

/** @returns {Point[]} places for so many tokens, in as many rows as makes them largest */
export function placesIn(space, count) {
  const sizeIn = (rows) =>
    Math.min(FLOOR.width / Math.ceil(count / rows), FLOOR.height / rows, LARGEST_TOKEN);
  const rows = [1, 2, 3].reduce((best, each) => (sizeIn(each) > sizeIn(best) ? each : best));
  const [size, across, middle] = [sizeIn(rows), Math.ceil(count / rows), middleOf(space)];
  return Array.from({ length: count }, (_, nth) => {
    const row = Math.floor(nth / across);
    const inRow = Math.min(across, count - row * across);
    return {
      x: middle.x + ((nth % across) - (inRow - 1) / 2) * size,
      y: middle.y + (row - (rows - 1) / 2) * size,
      size,
    };
  });
}
