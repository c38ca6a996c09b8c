/** Projectiles in flight. Each looks like the harm that it does. */

import { between, clamp, distance } from "../battle/squares.js";
import { bearing, disc, INK, line, outFrom, polygon, turned } from "./pen.js";

const TIP = [0, 0];

function shaft(length, width, wood) {
  return (pen, colour) => {
    line(pen, [[-length, 0], TIP], wood, width);
    polygon(pen, [[width * 3, 0], outFrom(TIP, 2, width * 2), outFrom(TIP, -2, width * 2)], colour);
  };
}

function orb(pen, colour) {
  polygon(pen, [[-0.7, 0], outFrom(TIP, 1.57, 0.13), outFrom(TIP, -1.57, 0.13)], `${colour}88`);
  disc(pen, TIP, 0.24, `${colour}44`);
  disc(pen, TIP, 0.14, colour);
  disc(pen, TIP, 0.07, INK.white);
}

function shard(pen, colour) {
  line(pen, [[-0.6, 0], TIP], `${colour}66`, 0.12);
  polygon(pen, [[0.25, 0], outFrom(TIP, 1.57, 0.11), [-0.25, 0], outFrom(TIP, -1.57, 0.11)], "#e6f8ff");
}

function stone(pen) {
  disc(pen, TIP, 0.21, "#262a36");
  disc(pen, TIP, 0.17, "#b4b8c6");
}

/** How each is drawn, and how high it is lobbed for each square that it flies. */
const LOOKS = {
  arrows: [shaft(0.42, 0.045, INK.rope), 0.08],
  poison: [shaft(0.22, 0.055, INK.poison), 0],
  lances: [shaft(0.8, 0.08, INK.white), 0.04],
  frost: [shard, 0],
  stones: [stone, 0.3],
};

/** @param {import("./units.js").Scene} scene */
export function drawMissiles({ pen, battle }) {
  for (const { source, target, fired, lands } of battle.flights) {
    const [from, to] = [battle.trace(source), battle.trace(target)];
    if (!from || !to) continue;
    const [draw, lob] = LOOKS[from.card.harm] ?? [orb, 0];
    const share = clamp((battle.now - fired) / (lands - fired), 0, 1);
    const [here, next] = [share, share + 0.02].map((each) => alongArc(from.point, to.point, each, lob));
    turned(pen, here, bearing(here, next), () => draw(pen, from.card.harm ? from.card.colour : INK.red));
  }
}

function alongArc(from, to, share, lob) {
  const [x, y] = between(from, to, share);
  return [x, y - 4 * share * (1 - share) * lob * distance(from, to)];
}
