/** Writes names beside things, first come first served, and leaves out any that has no room. */

import { widthOf } from "./pen.js";

const CELL = 6; // pixels
const HEIGHT = 12;
const LONGEST = 28;
const SIDES = { below: [0, 1], above: [0, -1], left: [-1, 0], right: [1, 0] };

export class Labels {
  #pen;
  #taken = new Set();
  #wanted = [];

  /** @param {import("./pen.js").Pen} pen */
  constructor(pen) {
    this.#pen = pen;
  }

  /** Keeps names off a thing. */
  avoid({ x, y }, radius) {
    for (const cell of cellsOf(x, y, 2 * radius, 2 * radius)) this.#taken.add(cell);
  }

  /** @param {number} gap from the thing's centre @param {keyof SIDES} side to try first */
  add(words, at, gap, style, side = "below") {
    if (!words || !this.#pen.shows(at, 0)) return;
    const short = words.length > LONGEST ? `${words.slice(0, LONGEST - 1)}…` : words;
    this.#wanted.push({ words: short, at, gap, style, side });
  }

  paint() {
    for (const label of this.#wanted) {
      [label.side, ...Object.keys(SIDES)].some((side) => this.#fit(label, SIDES[side]));
    }
  }

  #fit({ words, at, gap, style }, [across, down]) {
    const width = widthOf(words, style.size);
    const [x, y] = [at.x + across * (gap + 4 + width / 2), at.y + down * (gap + 2 + HEIGHT / 2)];
    const cells = cellsOf(x, y, width + 4, HEIGHT);
    const isCut = x < width / 2 || x > this.#pen.width - width / 2;
    if (isCut || cells.some((cell) => this.#taken.has(cell))) return false;
    for (const cell of cells) this.#taken.add(cell);
    this.#pen.write(words, { x, y }, style);
    return true;
  }
}

/** The cells whose middles a box covers. */
function cellsOf(x, y, width, height) {
  const cells = [];
  for (let row = Math.round((y - height / 2) / CELL); row < Math.round((y + height / 2) / CELL); row++) {
    const end = Math.round((x + width / 2) / CELL);
    for (let column = Math.round((x - width / 2) / CELL); column < end; column++)
      cells.push(row * 4096 + column);
  }
  return cells;
}

/**
 * A card that lies over everything, beside a point and inside the map.
 * @param {import("./pen.js").Pen} pen
 * @param {{words: string, fill: string}[]} lines
 * @param {boolean} prefersAbove
 */
export function paintCard(pen, at, lines, prefersAbove) {
  const width = Math.max(...lines.map(({ words }) => widthOf(words, 12))) + 16;
  const height = lines.length * 16 + 10;
  const x = Math.max(4, Math.min(at.x + 16, pen.width - width - 4));
  const [above, below] = [at.y - 20 - height, at.y + 20];
  const y = (prefersAbove && above > 0) || below + height >= pen.height ? above : below;
  const frame = { fill: pen.inks.background, stroke: pen.inks.dim, alpha: 0.94 };
  pen.path((context) => context.rect(Math.round(x) + 0.5, Math.round(y) + 0.5, width, height), frame);
  for (const [nth, { words, fill }] of lines.entries()) {
    pen.write(words, { x: x + 8, y: y + 14 + nth * 16 }, { fill, size: 12, align: "left" });
  }
}
