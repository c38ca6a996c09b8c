/** The castle, in whatever shape the map gives it, and its gates as they are now. */

import { middleOf, scatter } from "../battle/squares.js";
import { bearing, block, disc, INK, line, outFrom, polygon, ring, TURN, turned } from "./pen.js";

const [MORTAR, STONE, COPING] = ["#262d45", "#66739f", "#98a4cc"];
const SIDES = [0, 1, 2, 3].map((quarter) => (quarter * TURN) / 4);
const MOST_CRACKS = 7;

export function drawStronghold(pen, map, squares) {
  const groundBeside = (square, angle, far = 1) => {
    const [x, y] = outFrom(square, angle, far).map(Math.round);
    return map.ground[y]?.[x];
  };
  const openSides = (square) =>
    SIDES.filter((side) => !["castle", "gates"].includes(groundBeside(square, side)));
  const flanksGates = (square) => SIDES.some((side) => groundBeside(square, side) === "gates");
  for (const [x, y] of squares) block(pen, x + 0.14, y + 0.18, 1, 1, "#00000055");
  for (const square of [...squares, map.gates]) drawFlagstones(pen, square);
  for (const square of squares) {
    for (const side of openSides(square)) turned(pen, middleOf(square), side, () => drawWall(pen));
  }
  for (const square of squares) {
    const sides = openSides(square).length;
    if (sides > 1 || (sides && flanksGates(square))) drawTower(pen, middleOf(square));
    else if (!sides && !flanksGates(square)) drawRoof(pen, square);
  }
}

function drawFlagstones(pen, [x, y]) {
  block(pen, x, y, 1, 1, MORTAR);
  for (let nth = 0; nth < 9; nth++) {
    const shade = `hsl(226 24% ${25 + scatter(x, y, nth) * 6}%)`;
    block(pen, x + (nth % 3) / 3 + 0.015, y + Math.floor(nth / 3) / 3 + 0.015, 0.3, 0.3, shade);
  }
}

function drawWall(pen) {
  block(pen, 0.02, -0.5, 0.48, 1, MORTAR);
  block(pen, 0.07, -0.5, 0.4, 1, STONE);
  for (const along of [-0.43, -0.1, 0.23]) block(pen, 0.3, along, 0.2, 0.2, COPING);
}

function drawTower(pen, middle) {
  disc(pen, outFrom(middle, 1, 0.1), 0.58, "#00000066");
  disc(pen, middle, 0.56, STONE);
  ring(pen, middle, 0.56, MORTAR, 0.04);
  for (let nth = 0; nth < 9; nth++) {
    turned(pen, middle, (nth * TURN) / 9, () => block(pen, 0.38, -0.1, 0.17, 0.2, COPING));
  }
  disc(pen, middle, 0.33, "#39436a");
  const top = outFrom(middle, -TURN / 4, 0.6);
  polygon(pen, [top, outFrom(top, 0.3, 0.48), outFrom(top, TURN / 4, 0.3)], INK.green);
  line(pen, [middle, top], "#e8e2cf", 0.045);
}

function drawRoof(pen, [x, y]) {
  block(pen, x + 0.06, y + 0.12, 1, 0.86, "#00000055");
  block(pen, x, y + 0.06, 0.5, 0.86, "#a5574a");
  block(pen, x + 0.5, y + 0.06, 0.5, 0.86, "#773b36");
  for (let tile = 1; tile < 6; tile++) block(pen, x + tile / 6 - 0.01, y + 0.06, 0.02, 0.86, "#00000038");
  block(pen, x + 0.47, y + 0.06, 0.06, 0.86, "#cf8a70");
}

/** @param {number} share of their life that is left */
export function drawGates(pen, { road, gates }, share) {
  turned(pen, middleOf(gates), bearing(gates, road.at(-1)), () => {
    block(pen, -0.06, -0.46, 0.54, 0.92, "#1a130c");
    for (let plank = 0; plank < 6; plank++) {
      const length = share ? 0.46 : 0.08 + scatter(plank) * 0.14;
      block(pen, -0.02, -0.44 + plank * 0.148, length, 0.13, plank % 2 ? "#b9782b" : "#a3661f");
    }
    if (!share) return;
    for (const band of [0.06, 0.3]) block(pen, band, -0.44, 0.06, 0.88, "#3a3f52");
    for (let nth = 0; nth < Math.floor((1 - share) * MOST_CRACKS); nth++) {
      const start = [0.44, scatter(nth, 3) * 0.7 - 0.35];
      const bend = outFrom(start, 2.6 + scatter(nth), 0.2);
      line(pen, [start, bend, outFrom(bend, 3.8 - scatter(nth), 0.2)], "#1a130c", 0.05);
    }
  });
}
