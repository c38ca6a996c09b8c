/** Runs smoothly a little behind what the server has told, and lets each event happen when it is due. */

import { spellOut } from "./events.js";
import { clamp } from "./squares.js";

const LAG_BEATS = 0.9; // enough to ride out a late frame
const EAGERNESS = 0.16; // how much faster it runs for each beat that it is too far behind
const MOST_BEATS_BEHIND = 20;
const FORESIGHT = 0.9; // a pace holds for the whole of the next tick

export class Clock {
  #battle;
  #tickRate;
  #announce;
  #due = [];
  #known = 0; // the last tick that the server has told of
  /** @type {(() => void) | undefined} set while a replay's step is being played */
  #arrive;

  /**
   * @param {import("./battle.js").Battle} battle
   * @param {number} tickRate
   * @param {(event: any) => void} announce called just before an event changes the battle
   */
  constructor(battle, tickRate, announce) {
    this.#battle = battle;
    this.#tickRate = tickRate;
    this.#announce = announce;
  }

  /** @param {import("../../matches/table.js").Moment} moment */
  reset(moment) {
    const [battle, { tick }] = [this.#battle, moment.view];
    this.#runTo(Math.max(battle.now, this.#known));
    battle.load(moment);
    const isJustPast = battle.now >= tick && battle.now < tick + 1; // a replay goes on without a jolt
    battle.windTo(isJustPast && battle.isRunning ? battle.now : tick);
    this.#known = tick;
  }

  /** The events of so many more ticks. */
  feed(events, ticks) {
    this.#due.push(...events.map(spellOut));
    this.#known += ticks;
  }

  /** Ten times a second. A hidden tab has no frames to draw, and must keep up all the same. */
  stream(events, ticks) {
    this.feed(events, ticks);
    if (this.#beatsBehind > MOST_BEATS_BEHIND) this.#runTo(this.#known);
  }

  /** @param {import("../../matches/table.js").Pace} pace */
  replay(events, { ticks, signal }) {
    this.feed(events, ticks);
    if (signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const arrive = () => {
        signal.removeEventListener("abort", arrive);
        this.#arrive = undefined;
        resolve();
      };
      this.#arrive = arrive;
      signal.addEventListener("abort", arrive);
    });
  }

  /** @param {number} seconds since the last frame */
  follow(seconds) {
    const battle = this.#battle;
    if (!battle.isRunning) return this.#runTo(Math.max(battle.now, this.#known));
    const haste = clamp(1 + (this.#beatsBehind - LAG_BEATS) * EAGERNESS, 0.5, 4);
    return this.#runFor(seconds * battle.view.speed * haste);
  }

  /** @param {number} seconds of the game's time, in a replay */
  play(seconds) {
    if (!this.#arrive) return;
    this.#runFor(seconds);
    if (this.#battle.now >= this.#known) this.#arrive();
  }

  get #beatsBehind() {
    return (this.#known - this.#battle.now) / this.#battle.view.speed;
  }

  #runFor(seconds) {
    this.#runTo(Math.min(this.#battle.now + seconds * this.#tickRate, this.#known + FORESIGHT));
  }

  #runTo(now) {
    this.#battle.windTo(now);
    const early = this.#due.findIndex(({ tick }) => tick > now);
    for (const event of this.#due.splice(0, early < 0 ? this.#due.length : early)) {
      this.#announce(event);
      this.#battle.apply(event);
    }
  }
}
