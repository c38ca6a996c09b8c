/** What lies behind everything: far stars, clouds, the grid and the scale. */

import { orb } from "./pen.js";

const FAR_STARS = 170;
const PARALLAX = 0.12;
const CLOUDS = ["#7a2fb0", "#1c35a8", "#0b5f66", "#a02a78", "#3a2aa8"];
const GRID_STEPS = [10, 25, 50, 100, 250, 500, 1000];
const SMALLEST_CELL = 80; // pixels

/** The same scatter from 0 to 1 on every visit. */
function scatter(nth) {
  return Math.abs(Math.sin(nth * 127.1 + 3.7) * 43758.5453) % 1;
}

/** @param {import("./pen.js").Pen} pen @param {import("../../matches/camera.js").Box} cluster */
export function paintBackdrop(pen, cluster) {
  paintClouds(pen, cluster);
  paintFarStars(pen);
  paintGrid(pen);
}

function paintClouds(pen, { x, y, width, height }) {
  for (const [nth, colour] of CLOUDS.entries()) {
    const angle = nth * 2.4;
    const centre = {
      x: x + width * (0.5 + 0.27 * Math.cos(angle)),
      y: y + height * (0.5 + 0.27 * Math.sin(angle)),
    };
    const cloud = orb([colour, `${colour}66`, `${colour}00`]);
    pen.picture(cloud, pen.at(centre), width * pen.scale * (0.3 + 0.15 * scatter(nth)), 0.17);
  }
}

function paintFarStars(pen) {
  const drift = (start, moved, room) => (((start * room - moved * PARALLAX) % room) + room) % room;
  pen.context.fillStyle = pen.inks.text;
  for (let nth = 0; nth < FAR_STARS; nth++) {
    pen.context.globalAlpha = 0.1 + 0.4 * scatter(nth + 0.5) ** 2;
    const [x, y] = [
      drift(scatter(nth), pen.corner.x, pen.width),
      drift(scatter(-nth), pen.corner.y, pen.height),
    ];
    pen.context.fillRect(x, y, 1, 1);
  }
}

function gridStep(pen) {
  return GRID_STEPS.find((step) => step * pen.scale >= SMALLEST_CELL) ?? GRID_STEPS.at(-1);
}

function paintGrid(pen) {
  const cell = gridStep(pen) * pen.scale;
  const origin = pen.at({ x: 0, y: 0 });
  const trace = (context) => {
    for (let x = origin.x % cell; x < pen.width; x += cell) context.rect(Math.round(x), 0, 1, pen.height);
    for (let y = origin.y % cell; y < pen.height; y += cell) context.rect(0, Math.round(y), pen.width, 1);
  };
  pen.path(trace, { fill: pen.inks.dim, alpha: 0.06 });
}

/** @param {import("./pen.js").Pen} pen */
export function paintScale(pen) {
  const [left, y] = [12, pen.height - 10];
  const right = left + gridStep(pen) * pen.scale;
  const bracket = [
    { x: left, y: y - 4 },
    { x: left, y },
    { x: right, y },
    { x: right, y: y - 4 },
  ];
  pen.line(bracket, { stroke: pen.inks.dim });
  pen.write(`${gridStep(pen)} ly`, { x: (left + right) / 2, y: y - 9 }, { fill: pen.inks.dim });
}
