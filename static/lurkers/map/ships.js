/** Ships, their courses and others' headings. The player's own are solid, and others' are hollow and tagged. */

import { isAt } from "../things.js";

const DART = [
  [1, 0],
  [-0.8, 0.72],
  [-0.4, 0],
  [-0.8, -0.72],
];
const BARB = Array.from({ length: 10 }, (_, nth) => {
  const [angle, reach] = [(nth * Math.PI) / 5, nth % 2 ? 0.36 : 1.25];
  return [Math.cos(angle) * reach, Math.sin(angle) * reach];
});
const BERTH_ANGLES = [-0.7, -2.44, 0.35, 2.8, -1.57]; // clear of the name below
const COUNTS_FROM = 0.45; // pixels to a light-year

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {import("./scene.js").Stack} Stack */

/** @param {Pen} pen @param {Stack} stack @returns {{x: number, y: number}} in pixels */
export function berthOf(pen, stack) {
  const at = pen.at(stack);
  if (!stack.berth) return at;
  const angle = BERTH_ANGLES[(stack.berth - 1) % BERTH_ANGLES.length];
  const reach = (pen.planetRadius + 7 + sizeOf(pen)) * Math.ceil(stack.berth / BERTH_ANGLES.length);
  return { x: at.x + Math.cos(angle) * reach, y: at.y + Math.sin(angle) * reach };
}

function sizeOf(pen) {
  return Math.min(8, 4 + pen.scale * 2.5);
}

/**
 * @param {Pen} pen
 * @param {import("./labels.js").Labels} labels
 * @param {(stack: Stack) => {x: number, y: number}} lag how far it still has to come, in light-years
 */
export function paintShips(pen, { stacks, view }, labels, lag) {
  for (const stack of stacks) {
    const [berth, behind] = [berthOf(pen, stack), lag(stack)];
    const at = { x: berth.x - behind.x * pen.scale, y: berth.y - behind.y * pen.scale };
    if (!pen.shows(at)) continue;
    labels.avoid(at, sizeOf(pen));
    paintHull(pen, at, stack);
    if (pen.scale < COUNTS_FROM) continue;
    const words = captionOf(view, stack);
    const side = Math.cos(BERTH_ANGLES[stack.berth - 1] ?? 0) < 0 ? "left" : "right";
    labels.add(words, at, sizeOf(pen), { fill: stack.livery.colour, size: 10, alpha: stack.alpha }, side);
  }
}

function paintHull(pen, at, { livery, angle, alpha, lead }) {
  const isSolid = livery.isOwn && !lead.is_cloaked;
  pen.shape(at, livery.isLurker ? BARB : DART, {
    size: sizeOf(pen),
    angle,
    alpha,
    fill: isSolid ? livery.colour : pen.inks.background,
    stroke: isSolid ? pen.inks.background : livery.colour,
    width: isSolid ? 1 : 1.5,
    dash: lead.is_cloaked ? [2, 2] : [],
  });
}

function captionOf(view, { livery, things, lead }) {
  const count = things.length > 1 ? `×${things.length}` : "";
  return (livery.isOwn ? "" : livery.tag) + count + (lead.turn < view.turn ? ` t${lead.turn}` : "");
}

/** Where each foreign ship will be if it goes on as it came. @param {Pen} pen */
export function paintHeadings(pen, { stacks }) {
  for (const { livery, lead, berth, alpha } of stacks) {
    const [x, y] = lead.last_move;
    if (livery.isOwn || livery.isLurker || berth || alpha < 1 || !(x || y)) continue;
    const ends = [pen.at(lead), pen.at({ x: lead.x + x, y: lead.y + y })];
    pen.line(ends, { stroke: livery.colour, dash: [2, 4], alpha: 0.7 });
  }
}

/** @param {Pen} pen */
export function paintCourses(pen, { view }) {
  const colour = pen.inks.cyan;
  for (const ship of Object.values(view.ships)) {
    if (ship.route) paintRoute(pen, view, ship, 0.3);
    const stops = view.ship_forecasts[ship.id]?.legs.map(({ to }) => to) ?? [];
    if (stops.length)
      pen.line(
        [ship, ...stops].map((each) => pen.at(each)),
        { stroke: colour, alpha: 0.55 },
      );
  }
}

function paintRoute(pen, view, { route }, alpha) {
  const stops = [...route.stops, route.stops[0]].map(({ planet }) => pen.at(view.chart[planet]));
  pen.line(stops, { stroke: pen.inks.green, width: 2, dash: [7, 4], alpha });
}

/**
 * One ship's course in full: solid as far as it gets this turn, with the turn of each arrival.
 * @param {Pen} pen
 * @param {import("./labels.js").Labels} labels
 */
export function paintVoyage(pen, view, id, labels) {
  const [ship, forecast] = [view.ships[id], view.ship_forecasts[id]];
  if (!forecast) return;
  const { gold, red } = pen.inks;
  if (ship.route) paintRoute(pen, view, ship, 0.9);
  let from = pen.at(ship);
  for (const { to, arrives } of forecast.legs) {
    const [at, colour] = [pen.at(to), arrives === null ? red : gold];
    pen.line([from, at], { stroke: colour, width: 1.5, dash: [5, 4] });
    pen.circle(at, 3, { fill: colour });
    const words = arrives === null ? "never" : `turn ${arrives}`;
    labels.add(words, at, pen.planetRadius + 3, { fill: colour }, "above");
    from = at;
  }
  if (isAt(ship, forecast.next)) return;
  pen.line([pen.at(ship), pen.at(forecast.next)], { stroke: gold, width: 2.5 });
  pen.circle(pen.at(forecast.next), 4, { stroke: gold, width: 1.5, fill: pen.inks.background });
}
