/** The picture of a battle at one tick. Distances across are the battle's own. */

import { svg } from "../../matches/drawing.js";

const [WIDTH, HEIGHT, MIDDLE] = [720, 200, 100];
const MARGIN = 40; // a hull lies behind its place in the battle, so that two never overlap
const AFTERGLOW = 12; // ticks for which a shot shows; a torpedo is also in flight for as long before it lands
const [BEAM, FLAK, TORPEDO, MISS, STRAFE] = [0, 1, 2, 3, 4];
// The upper half of each outline, from the bow
const OUTLINES = {
  merchant: "0,0 -6,-9 -14,-9 -14,-16 -48,-16 -48,-7 -56,-10 -56,0",
  warship: "0,0 -20,-7 -30,-7 -44,-24 -54,-24 -47,-8 -58,-6 -54,0",
  carrier: "-8,0 -8,-5 0,-5 -4,-15 -34,-15 -40,-23 -54,-23 -52,-9 -60,-9 -60,0",
  lurker: "-10,0 2,-9 -16,-8 -12,-26 -28,-11 -40,-30 -42,-9 -60,-14 -50,0",
};
const STARS = Array.from({ length: 60 }, (_, nth) => [
  (nth * nth * 37 + nth * 101) % WIDTH,
  (nth * 73) % HEIGHT,
]);

/** @typedef {{x: number, shield: number, damage: number, fighters: number[][]}} Pose */

export class Stage {
  #action = svg("g", { transform: `translate(${MARGIN} ${MIDDLE})` });
  #outlines;
  #shots;

  /** @param {any} content @param {any[]} sides the combatants, left first @param {any[][]} shots the film's */
  constructor(content, sides, shots) {
    this.#outlines = sides.map((side) => outlineOf(content, side));
    this.#shots = shots;
    const stars = STARS.map(([cx, cy]) => svg("circle", { cx, cy, r: 0.8, class: "star" }));
    const frame = { class: "stage", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" };
    this.element = svg("svg", frame, stars, this.#action);
  }

  /** @param {Pose[]} poses @param {boolean[]} areWrecked */
  draw(tick, poses, areWrecked) {
    const recent = this.#shots.filter((shot) => shows(shot, tick));
    this.#action.replaceChildren(
      ...poses.map((pose, nth) => unit(this.#outlines[nth], pose, nth, areWrecked[nth])),
      ...recent.map((shot) => trace(shot, tick, poses)),
    );
  }
}

function outlineOf(content, { hull, owner, unit, has_base }) {
  if (!hull) return { hasBase: has_base };
  const { bays, beams, tubes } = content.hulls[hull];
  const kind = bays ? "carrier" : beams + tubes ? "warship" : "merchant";
  const points = OUTLINES[content.races[owner].is_playable ? kind : "lurker"];
  return { points, size: Math.min(1.15, 0.6 + unit.mass / 1000) };
}

function unit(outline, { x, shield, damage, fighters }, nth, isWrecked) {
  const body = svg(
    "g",
    { transform: `translate(${x} 0) scale(${nth ? -1 : 1} 1)`, class: isWrecked && "wrecked" },
    svg("g", { class: "hull", "fill-opacity": Math.max(0.1, 0.75 - damage / 150) }, bodyOf(outline)),
    svg("path", { class: "shield", d: "M-8 -42Q20 0 -8 42", opacity: shield / 100 }),
    isWrecked && svg("path", { class: "blast", d: "M-55 -25L-5 25M-5 -25L-55 25" }),
  );
  const fighter = ([slot, at, heading]) =>
    svg("path", { class: "fighter", d: `M${at} ${laneOf(slot)}l${-8 * heading} -3v6z` });
  return svg("g", { class: nth ? "right-side" : "left-side" }, body, fighters.map(fighter));
}

function bodyOf({ points, size, hasBase }) {
  if (!points)
    return [
      svg("circle", { cx: -48, r: 46 }),
      hasBase && svg("rect", { x: -22, y: -66, width: 14, height: 14 }),
    ];
  return [1, -1].map((half) => svg("polyline", { points, transform: `scale(${size} ${size * half})` }));
}

/** Fighters fan out above and below, by their slots. */
function laneOf(slot) {
  return (slot % 2 ? 1 : -1) * (8 + slot * 4);
}

function shows([fired, , weapon], tick) {
  const lead = weapon === TORPEDO || weapon === MISS ? AFTERGLOW : 0;
  return fired - lead <= tick && tick < fired + AFTERGLOW;
}

function trace([fired, byRight, weapon, mount, slot, x], tick, poses) {
  const [from, to] = (byRight ? poses.toReversed() : poses).map((pose) => pose.x);
  const [age, port] = [(tick - fired) / AFTERGLOW, laneOf(mount) / 4];
  const css = byRight ? "right-side" : "left-side";
  const ray = (x1, y1, x2, y2, kind) =>
    svg("line", { x1, y1, x2, y2, class: `${css} ${kind}`, opacity: 1 - age });
  if (weapon === BEAM) return ray(from, port, to, -port / 2, "beam");
  if (weapon === FLAK) return ray(from, port, x, laneOf(slot), "flak");
  if (weapon === STRAFE) return ray(x, laneOf(slot), to, 0, "flak");
  const flown = from + (to - from) * (1 + age);
  if (weapon === TORPEDO)
    return age < 0 ? spark(flown, port, 4, "torpedo") : spark(to, port, 8 + 16 * age, "blast");
  if (weapon === MISS) return spark(flown, port - 60 * (1 + age), 4, "torpedo");
  return spark(x, laneOf(slot), 2 + 6 * age, "blast");
}

function spark(cx, cy, r, css) {
  return svg("circle", { cx, cy, r, class: css });
}
