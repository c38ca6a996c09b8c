/** What shows for a moment. Under reduced motion the signals hold still, and the flourishes are left out. */

import { bearing, outFrom } from "./pen.js";

const MOST_AT_ONCE = 120;
const JOLT_MS = 220;
const STRUCK_MS = 80;
const SHAKE_MS = 450;
const POSE = 0.45; // how far through its life a signal is shown, when it must not move
const CALM = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {(scene: import("./units.js").Scene, age: number) => void} Effect its age goes from 0 to 1 */

export class Effects {
  #now = 0;
  #shown = [];
  #jolts = new Map();
  #struck = new Map();
  #shaken = { at: -SHAKE_MS, force: 0 };

  get isCalm() {
    return CALM.matches;
  }

  get isBusy() {
    return this.#shown.length + this.#jolts.size + this.#struck.size > 0;
  }

  /** @param {Effect} effect that tells the player something */
  signal(milliseconds, effect) {
    if (!document.hidden) this.#shown.push({ born: performance.now(), milliseconds, effect });
  }

  /** @param {Effect} effect */
  flourish(milliseconds, effect) {
    if (!this.isCalm && this.#shown.length < MOST_AT_ONCE) this.signal(milliseconds, effect);
  }

  /** A unit lunges from one point towards another. */
  jolt(id, from, to, far) {
    if (!this.isCalm) this.#jolts.set(id, { at: performance.now(), angle: bearing(from, to), far });
  }

  strike(id) {
    if (!this.isCalm) this.#struck.set(id, performance.now());
  }

  shake(force) {
    if (!this.isCalm) this.#shaken = { at: performance.now(), force };
  }

  jolted(id, point) {
    const jolt = this.#jolts.get(id);
    if (!jolt) return point;
    return outFrom(point, jolt.angle, jolt.far * Math.sin((Math.PI * (this.#now - jolt.at)) / JOLT_MS));
  }

  isStruck(id) {
    return this.#struck.has(id);
  }

  /** How far the field is out of place, in pixels. */
  get tremor() {
    const { at, force } = this.#shaken;
    return outFrom([0, 0], this.#now / 11, force * Math.max(0, 1 - (this.#now - at) / SHAKE_MS));
  }

  /** Forgets what is over. */
  age() {
    const now = performance.now();
    this.#now = now;
    this.#shown = this.#shown.filter(({ born, milliseconds }) => now < born + milliseconds);
    for (const [id, { at }] of this.#jolts) if (now > at + JOLT_MS) this.#jolts.delete(id);
    for (const [id, at] of this.#struck) if (now > at + STRUCK_MS) this.#struck.delete(id);
  }

  draw(scene) {
    for (const { born, milliseconds, effect } of this.#shown) {
      effect(scene, this.isCalm ? POSE : (this.#now - born) / milliseconds);
    }
  }
}
