/** The effects themselves. Each function here makes an `Effect` of effects.js. */

import { between, scatter } from "../battle/squares.js";
import { block, disc, faintly, INK, line, outFrom, ring, TURN, words } from "./pen.js";
import { sizeOf } from "./units.js";

const easeOut = (age) => 1 - (1 - age) ** 3;

/** @param {import("./effects.js").Effect} draw */
function fading(draw) {
  return (scene, age) => faintly(scene.pen, 1 - age * age, () => draw(scene, age));
}

export function ripple(point, radius, colour) {
  return fading(({ pen }, age) => {
    disc(pen, point, radius * easeOut(age), `${colour}20`);
    ring(pen, point, radius * easeOut(age), colour, 0.06);
  });
}

export function sparks(point, radius, colour, count = 8) {
  return fading(({ pen }, age) => {
    for (let nth = 0; nth < count; nth++) {
      const far = radius * easeOut(age) * (0.5 + scatter(...point, nth) / 2);
      disc(pen, outFrom(point, (nth * TURN) / count + point[0], far), 0.02 + 0.07 * (1 - age), colour);
    }
  });
}

export function fireball(point, radius) {
  return fading(({ pen }, age) => {
    for (const [nth, colour] of ["#d9482b", INK.amber, "#fff3c2"].entries()) {
      const size = radius * easeOut(age) * (1 - nth * 0.3);
      for (let puff = 0; puff < 6; puff++) disc(pen, outFrom(point, puff + nth, size / 2), size / 2, colour);
    }
  });
}

export function fissures(point, radius) {
  return fading(({ pen }, age) => {
    for (let nth = 0; nth < 9; nth++) {
      const bend = (step) =>
        outFrom(point, (nth * TURN) / 9 + scatter(nth, step) / step, (radius * easeOut(age) * step) / 8);
      line(pen, [2, 3, 4, 5, 6, 7, 8].map(bend), "#140d06", 0.05);
      line(pen, [2, 3, 4, 5].map(bend), "#140d06", 0.14);
      line(pen, [2, 3, 4, 5].map(bend), INK.amber, 0.04);
    }
  });
}

export function lightning(from, to, colour) {
  const kink = (step) => outFrom(between(from, to, step / 7), scatter(step, ...to) * TURN, step % 7 && 0.35);
  const course = Array.from({ length: 8 }, (_, step) => kink(step));
  return fading(({ pen }) => {
    line(pen, course, `${colour}88`, 0.3);
    line(pen, course, INK.white, 0.08);
  });
}

export function risingWords([x, y], text, colour, size = 0.6) {
  return fading(({ pen }, age) => words(pen, [x, y - 0.3 - 0.7 * easeOut(age)], text, size, colour));
}

/** Across whatever is in sight. */
export function proclamation(text, colour) {
  return ({ pen, view: { x, y, width, height } }, age) => {
    const [size, middle] = [Math.min(height / 10, (2.2 * width) / text.length), y + height / 2];
    faintly(pen, Math.min(1, age * 8, (1 - age) * 4), () => {
      block(pen, x, middle - size * 0.7, width, size * 1.4, `${INK.night}c0`);
      words(pen, [x + width / 2, middle], text, size, colour);
    });
  };
}

export function fallen({ point, card }) {
  return fading(({ pen, sprites }, age) => sprites.enemy(pen, card, point, sizeOf(card) * (1 - age * 0.7)));
}

export function thrownNet(from, enemy) {
  return ({ pen, battle, sprites }, age) => {
    const point = between(from, battle.trace(enemy)?.point ?? from, easeOut(age));
    line(pen, [from, point], `${INK.rope}99`, 0.04);
    sprites.overlay(pen, "netted", point, 0.5 + age);
  };
}

export function beacon(point, name, colour) {
  return ({ pen }, age) => {
    ring(pen, point, 0.5, colour, 0.1);
    ring(pen, point, 0.5 + ((age * 3) % 1), colour, 0.06);
    words(pen, [point[0], point[1] + (point[1] < 2 ? 1 : -1)], name, 0.7, colour);
  };
}
