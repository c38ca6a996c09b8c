/** A line chart of figures by turn. Each line ends in its empire's tag, so that colour is not all. */

import { svg } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";

const [WIDTH, HEIGHT] = [400, 270];
const PLOT = { left: 46, right: 366, top: 10, bottom: 238 };
const TAG_HEIGHT = 12;

/** @param {{tag: string, css: string, values: number[]}[]} series each from turn 1 @param {string} title */
export function lineChart(series, title) {
  const turns = Math.max(2, series[0].values.length);
  const levels = marksUpTo(Math.max(1, ...series.map(({ values }) => Math.max(...values))));
  const xOf = (turn) => PLOT.left + ((turn - 1) / (turns - 1)) * (PLOT.right - PLOT.left);
  const yOf = (value) => PLOT.bottom - (value / levels.at(-1)) * (PLOT.bottom - PLOT.top);
  const dates = new Set(marksUpTo(turns).map((turn) => Math.max(1, turn)));
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    levels.map((value) => level(value, yOf(value))),
    [...dates].map((turn) => turn <= turns && svg("text", { x: xOf(turn), y: PLOT.bottom + 15 }, turn)),
    svg("text", { x: (PLOT.left + PLOT.right) / 2, y: HEIGHT - 3 }, "Turn"),
    withTagHeights(series, yOf).map((each) => line(each, xOf, yOf)),
  );
}

/** @returns {number[]} round numbers from 0, of which the last is at least `most` */
function marksUpTo(most) {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const step = [1, 2, 5, 10].map((times) => times * unit).find((each) => each * 5 >= most);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, nth) => nth * step);
}

function level(value, y) {
  return [
    svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y, y2: y }),
    svg("text", { x: PLOT.left - 5, y: y + 4, class: "level" }, figure(value)),
  ];
}

/** Tags are pushed apart: down from the highest, and up again if that takes them off the chart. */
function withTagHeights(series, yOf) {
  const ranked = series.toSorted((one, other) => other.values.at(-1) - one.values.at(-1));
  let above = -Infinity;
  return ranked.map((each, nth) => {
    const lowest = PLOT.bottom - TAG_HEIGHT * (ranked.length - 1 - nth);
    above = Math.min(lowest, Math.max(yOf(each.values.at(-1)), above + TAG_HEIGHT));
    return { ...each, tagY: above };
  });
}

function line({ tag, css, values, tagY }, xOf, yOf) {
  const points = values.map((value, nth) => `${xOf(nth + 1).toFixed(1)},${yOf(value).toFixed(1)}`);
  const [x, y] = [xOf(values.length), yOf(values.at(-1))];
  return svg(
    "g",
    { class: css },
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx: x, cy: y, r: 3 }),
    svg("text", { x: x + 16, y: tagY + 4 }, tag),
  );
}
