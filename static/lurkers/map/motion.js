/** When a turn arrives, ships glide from where they were. */

import { isStill } from "../../matches/projector.js";

export const GLIDE_MS = 700;
const NONE = { x: 0, y: 0 };

export class Motion {
  #began = -Infinity;

  begin() {
    if (!isStill({ signal: new AbortController().signal })) this.#began = performance.now();
  }

  get isUnderWay() {
    return performance.now() - this.#began < GLIDE_MS;
  }

  /** @returns {(stack: import("./scene.js").Stack) => {x: number, y: number}} how far it has still to come */
  lag() {
    const left = Math.max(0, 1 - (performance.now() - this.#began) / GLIDE_MS) ** 2;
    return ({ lead: { last_move }, alpha }) =>
      left && alpha === 1 ? { x: last_move[0] * left, y: last_move[1] * left } : NONE;
  }
}
