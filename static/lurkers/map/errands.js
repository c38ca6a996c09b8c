/** What a click on the map may be for, other than selecting. Plotting a course has a file of its own. */

import { counted } from "../../matches/words.js";
import { distance } from "../things.js";
import { JUMP } from "./zones.js";

/** @typedef {import("./spots.js").Spot} Spot */

/**
 * @typedef {object} Errand
 * @property {import("./spots.js").Wanted} wanted what the pointer snaps to
 * @property {string} prompt
 * @property {(spot: Spot) => void} choose
 * @property {boolean} [isDone] to leave now would cancel nothing
 * @property {boolean} [isHarmless] it gives no order, and so may go on when none can be given
 * @property {import("../desk.js").Point} [origin] from which the arrow keys set out
 * @property {(spot: Spot | null) => void} [aim] for an errand that forecasts
 * @property {(spot: Spot) => {words: string, warning?: string}} [reading] what choosing it would mean
 * @property {() => void} [lift] takes up the last point that was set, to nudge it
 * @property {() => Element[]} [choices] for the action bar
 * @property {any} [preview] the view as it would be
 * @property {(pen: import("./pen.js").Pen, aim: Spot | null) => void} [paint]
 * @property {() => void} [end]
 */

/** @param {import("../desk.js").Desk} desk @param {() => void} finish @returns {Errand} */
export function picking(desk, { prompt, kind, settle }, finish) {
  return {
    wanted: kind,
    prompt,
    choose({ x, y, things }) {
      const others = things.filter(({ id }) => desk.selected?.kind !== "ship" || id !== desk.selected.id);
      const thing = kind === "ship" ? others[0] : things[0];
      if (kind !== "point" && !thing) return desk.table.tell(`Choose a ${kind}.`);
      settle(kind === "point" ? { x, y } : { ...thing, x, y });
      finish();
    },
    end: () => settle(null),
  };
}

/** @implements {Errand} */
export class Ruler {
  wanted = "point";
  isHarmless = true;
  isDone = true;
  #end;

  /** @param {import("../desk.js").Point | undefined} origin */
  constructor(origin) {
    this.origin = origin;
  }

  get prompt() {
    return this.origin
      ? "Point at a place to measure to it. Click to measure from there."
      : "Measure from where?";
  }

  aim(spot) {
    this.#end = spot;
  }

  choose(spot) {
    this.origin = spot;
  }

  reading(spot) {
    if (!this.origin) return { words: "" };
    const length = distance(this.origin, spot);
    return { words: `${length.toFixed(1)} ly · ${counted(Math.ceil(length / JUMP), "turn")} at warp 9` };
  }

  paint(pen) {
    if (!this.origin) return;
    const [from, stroke] = [pen.at(this.origin), pen.inks.amber];
    pen.circle(from, 3, { fill: stroke });
    if (!this.#end) return;
    pen.line([from, pen.at(this.#end)], { stroke, width: 1.5 });
    pen.circle(from, distance(this.origin, this.#end) * pen.scale, { stroke, dash: [3, 5], alpha: 0.6 });
  }
}
