/** Runs through a battle's ticks: play, pause, seek and speed. */

import { html } from "../../matches/drawing.js";
import { small } from "../sheets/parts.js";

const TICKS_A_SECOND = 50;
const SPEEDS = [0.25, 0.5, 1, 2, 4];
const LONGEST_FRAME = 100; // milliseconds, so that a hidden tab misses nothing

export class Reel {
  #last;
  #show;
  #at = 0;
  #frame = 0;
  #play = small("<P>lay", { id: "battle-play", class: "primary", onclick: () => this.#toggle() });
  #clock = html("span", { id: "battle-tick", class: "dim" });
  #seek;
  #speed = html(
    "select",
    { id: "battle-speed", "aria-label": "Speed" },
    SPEEDS.map((value) => html("option", { value, selected: value === 1 }, `${value}×`)),
  );

  /** @param {number} last tick @param {(tick: number) => void} show */
  constructor(last, show) {
    this.#last = last;
    this.#show = show;
    const oninput = () => this.stopAt(this.#seek.valueAsNumber);
    this.#seek = html("input", {
      id: "battle-seek",
      type: "range",
      max: last,
      "aria-label": "Tick",
      oninput,
    });
    this.#seek.onpointerup = () => this.#seek.blur(); // a field would keep the hotkeys to itself
    const end = small("End", { id: "battle-end", onclick: () => this.stopAt(last) });
    const controls = [this.#play, end, this.#speed, this.#seek, this.#clock];
    this.element = html("div", { class: "tool-row reel" }, controls);
  }

  /** From the start again, if it is at the end. */
  play() {
    this.#go(this.#at < this.#last ? this.#at : 0);
    this.#play.lastChild.textContent = "ause";
    this.#frame = requestAnimationFrame((now) => this.#run(now, now));
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#play.lastChild.textContent = "lay";
  }

  stopAt(tick) {
    this.pause();
    this.#go(tick);
  }

  #toggle() {
    if (this.#frame) this.pause();
    else this.play();
  }

  #run(now, before) {
    const seconds = Math.min(LONGEST_FRAME, now - before) / 1000;
    const next = this.#at + seconds * TICKS_A_SECOND * this.#speed.value;
    if (next >= this.#last) return this.stopAt(this.#last);
    this.#go(next);
    this.#frame = requestAnimationFrame((later) => this.#run(later, now));
  }

  #go(at) {
    const tick = Math.floor(at);
    [this.#at, this.#seek.value] = [at, tick];
    this.#clock.textContent = `${tick}/${this.#last}`;
    this.#show(tick);
  }
}
