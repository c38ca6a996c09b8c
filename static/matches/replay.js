/** Steps, plays and seeks through a match's log, which it fetches a span at a time. */

import { showResult, tell } from "./notices.js";
import { Projector, pause } from "./projector.js";

const BETWEEN_STEPS_MS = 120;
const WATCHING = { seat: null, seats: [], can_act: false, can_undo: false };

export class Replay {
  isReplay = true;
  tell = tell;
  act = async () => false;
  undo = async () => false;
  hint = async () => [];
  ask = async () => undefined;
  #screen;
  #projector;
  #length;
  #span;
  /** @type {Map<number, Promise<any[]>>} */
  #spans = new Map();
  #at = 0;
  #errand = new AbortController(); // the last thing asked for, which overrules any before it
  #seek = document.getElementById("seek");
  #play = document.querySelector("[data-replay=play]");

  constructor({ scenery, replay, tick_rate, is_challenge }) {
    this.isChallenge = Boolean(is_challenge);
    this.tickRate = tick_rate;
    this.scenery = scenery;
    this.#length = replay.length;
    this.#span = replay.span;
  }

  /** @param {import("./table.js").Screen} screen */
  open(screen) {
    this.#screen = screen;
    this.#projector = new Projector(screen, showResult);
    const errands = {
      back: (signal) => this.#back(signal),
      step: (signal) => this.#forward(signal),
      play: (signal) => this.#playOn(signal),
    };
    for (const button of document.querySelectorAll("[data-replay]")) {
      button.onclick = () =>
        this.#run(button.ariaPressed === "true" ? async () => {} : errands[button.dataset.replay]);
    }
    document.querySelector("[data-copies]").onclick = () => this.#markPlace();
    this.#seek.oninput = () => this.#run((signal) => this.#jump(this.#seek.valueAsNumber, signal));
    const asked = Number.parseInt(new URL(location).searchParams.get("at"), 10) || 0;
    this.#run((signal) => this.#jump(Math.max(0, Math.min(asked, this.#length - 1)), signal));
  }

  hurry() {
    this.#projector.hurry();
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} errand */
  async #run(errand) {
    this.#errand.abort();
    this.#errand = new AbortController();
    const { signal } = this.#errand;
    this.hurry();
    this.#play.ariaPressed = "false";
    try {
      await errand(signal);
    } catch {
      tell("That part of the replay could not be fetched. Try again, or reload the page.");
    }
    if (signal.aborted) return;
    this.#play.ariaPressed = "false";
    this.#markPlace();
  }

  #markPlace() {
    history.replaceState(null, "", `?at=${this.#at}`);
  }

  async #playOn(signal) {
    this.#play.ariaPressed = "true";
    if (this.#at === this.#length - 1) await this.#jump(0, signal);
    while (!signal.aborted && this.#at < this.#length - 1) {
      await this.#forward(signal);
      if (!this.tickRate) await pause(BETWEEN_STEPS_MS, { signal });
      const ahead = Math.floor(this.#at / this.#span) + 1;
      if (ahead * this.#span < this.#length) this.#fetch(ahead);
    }
  }

  async #forward(signal) {
    const number = await this.#nextEventful(1);
    const step = await this.#step(number);
    if (signal.aborted || number === this.#at) return;
    await this.#show(number, step);
  }

  async #back(signal) {
    await this.#jump(await this.#nextEventful(-1), signal);
  }

  async #jump(number, signal) {
    const span = await this.#fetch(Math.floor(number / this.#span));
    const step = await this.#step(number);
    await this.#projector.done;
    if (signal.aborted) return;
    this.#screen.recount(span.slice(0, (number % this.#span) + 1).flatMap(({ events }) => events));
    await this.#show(number, { ...step, events: [], ticks: 0 });
  }

  #show(number, step) {
    this.#at = this.#seek.value = number;
    document.getElementById("step").value = `${number} / ${this.#length - 1}`;
    return this.#projector.show({ ...WATCHING, ...step });
  }

  /** Steps in which a spectator saw nothing are passed over. */
  async #nextEventful(direction) {
    let number = this.#at;
    while (number + direction >= 0 && number + direction < this.#length) {
      number += direction;
      const { events, ticks } = await this.#step(number);
      if (events.length || ticks) break;
    }
    return number;
  }

  async #step(number) {
    const step = (await this.#fetch(Math.floor(number / this.#span)))[number % this.#span];
    if (!step) throw new RangeError("The step has been taken back.");
    return step;
  }

  #fetch(span) {
    if (!this.#spans.has(span)) {
      const steps = fetch(`${span}/`).then((answer) => answer.json());
      steps.catch(() => this.#spans.delete(span));
      this.#spans.set(span, steps);
    }
    return this.#spans.get(span);
  }
}
