/** The ground, drawn once. */

import { middleOf, scatter } from "../battle/squares.js";
import { bearing, block, disc, line, outFrom, polygon, sheet, TURN, turned } from "./pen.js";
import { drawStronghold } from "./stronghold.js";

const PIXELS = 72; // to a square
const MOST_PIXELS = 4096; // to a side, which any phone can hold
const SHADOW = "#00000040";
const FLOWERS = ["#d9d08a", "#c9a0d6", "#dfe6ee"];

/** @returns {HTMLCanvasElement} */
export function drawTerrain(map) {
  const pen = sheet(map.width, map.height, Math.min(PIXELS, MOST_PIXELS / Math.max(map.width, map.height)));
  const squares = map.ground.flatMap((row, y) => row.map((ground, x) => ({ ground, square: [x, y] })));
  const all = (wanted) => squares.filter(({ ground }) => ground === wanted).map(({ square }) => square);
  block(pen, 0, 0, map.width, map.height, "#1d3626");
  for (const square of [...all("grass"), ...all("road"), ...all("rocks")]) drawGrass(pen, square);
  drawWater(pen, all("water"));
  drawRoad(pen, map);
  for (const square of map.storm_stones) drawStormStone(pen, square);
  for (const square of all("rocks")) drawRocks(pen, square);
  for (const square of all("trees")) drawTrees(pen, square);
  drawStronghold(pen, map, all("castle"));
  return pen.canvas;
}

function somewhereIn([x, y], nth, margin = 0.15) {
  const room = 1 - 2 * margin;
  return [x + margin + scatter(x, y, nth) * room, y + margin + scatter(y, x, nth + 0.5) * room];
}

function drawGrass(pen, square) {
  const [x, y] = square;
  block(pen, x, y, 1, 1, `hsl(${128 + scatter(x, y) * 8} 27% ${(x + y) % 2 ? 22 : 23.6}%)`);
  for (let nth = 0; nth < 3; nth++) {
    const root = somewhereIn(square, nth);
    const blades = [outFrom(root, -2.1, 0.09), root, outFrom(root, -1.2, 0.12)];
    line(pen, blades, nth ? "#3b6340" : "#234028", 0.025);
  }
  if (scatter(x, y, 9) < 0.12) disc(pen, somewhereIn(square, 7), 0.035, FLOWERS[(x + y) % FLOWERS.length]);
}

function drawWater(pen, squares) {
  for (const [swell, colour] of [
    [0.08, "#55603f"],
    [0, "#2a5d80"],
    [-0.1, "#1b4468"],
  ]) {
    const isWet = (x, y) => squares.some((each) => each[0] === x && each[1] === y);
    pen.beginPath();
    for (const [x, y] of squares) {
      const [across, down] = [isWet(x + 1, y), isWet(x, y + 1)];
      const pool = (width, height) =>
        pen.roundRect(x - swell, y - swell, width + 2 * swell, height + 2 * swell, 0.38 + swell);
      pool(across ? 2 : 1, 1);
      if (down) pool(across && isWet(x + 1, y + 1) ? 2 : 1, 2);
    }
    pen.fillStyle = colour;
    pen.fill();
  }
  for (const square of squares) {
    const crest = somewhereIn(square, 1, 0.32);
    line(pen, [outFrom(crest, 2.8, 0.14), crest, outFrom(crest, 0.34, 0.14)], "#4b86ad", 0.03);
  }
}

function drawRoad(pen, { road, gates }) {
  const middles = [...road, gates].map(middleOf);
  const course = [outFrom(middles[0], bearing(middles[1], middles[0]), 0.5), ...middles];
  line(pen, course, "#2b2a1c", 1.02);
  line(pen, course, "#6e5b3f", 0.92);
  line(pen, course, "#7d6949", 0.6);
  for (const [step, square] of road.entries()) {
    for (let nth = 0; nth < 4; nth++) {
      disc(
        pen,
        somewhereIn(square, nth, 0.2),
        0.02 + scatter(step, nth) * 0.03,
        nth % 2 ? "#5c4b33" : "#96815e",
      );
    }
    if (step % 4 === 1) drawWaymark(pen, middles[step], bearing(middles[step], middles[step + 1]));
  }
}

function drawWaymark(pen, point, angle) {
  const chevron = [outFrom([0.1, 0], -2.3, 0.26), [0.1, 0], outFrom([0.1, 0], 2.3, 0.26)];
  turned(pen, point, angle, () => line(pen, chevron, "#ab9670", 0.07));
}

function drawStormStone(pen, square) {
  const middle = middleOf(square);
  disc(pen, middle, 0.3, "#39465a");
  for (let nth = 0; nth < 7; nth++) disc(pen, outFrom(middle, (nth * TURN) / 7, 0.33), 0.06, "#76829c");
  const [top, bottom] = [outFrom(middle, -1.2, 0.2), outFrom(middle, 1.94, 0.2)];
  line(pen, [top, outFrom(middle, 3, 0.08), outFrom(middle, -0.14, 0.08), bottom], "#d8c65e", 0.045);
}

function drawRocks(pen, square) {
  for (const [nth, size] of [0.42, 0.26, 0.18].entries()) {
    const middle = somewhereIn(square, nth, nth ? 0.2 : 0.42);
    const corner = (_, turn) =>
      outFrom(middle, (turn * TURN) / 7, size * (0.8 + scatter(...middle, turn) * 0.3));
    const outline = Array.from({ length: 7 }, corner);
    disc(pen, outFrom(middle, 1, 0.08), size, SHADOW);
    polygon(pen, outline, "#4d5568");
    polygon(pen, [middle, ...outline.slice(3)], "#737d94");
    polygon(pen, [middle, outline[6], ...outline.slice(0, 2)], "#5d667c");
  }
}

function drawTrees(pen, square) {
  const feet = [0, 1].map((nth) => somewhereIn(square, nth, 0.24)).sort((one, other) => one[1] - other[1]);
  for (const [x, y] of feet) {
    const hue = 135 + scatter(x, y) * 30;
    disc(pen, [x + 0.06, y + 0.2], 0.28, SHADOW);
    block(pen, x - 0.04, y + 0.15, 0.08, 0.2, "#3b2c1c");
    for (let tier = 0; tier < 3; tier++) {
      const [half, base] = [0.34 - tier * 0.08, y + 0.22 - tier * 0.2];
      const bough = (side) => [
        [x, base - 0.38],
        [x + side * half, base],
        [x, base + 0.04],
      ];
      polygon(pen, bough(-1), `hsl(${hue} 38% ${23 + tier * 3}%)`);
      polygon(pen, bough(1), `hsl(${hue} 42% ${14 + tier * 2}%)`);
    }
  }
}
