/** Plays events back scene by scene: moves that can be followed, and one target's dice at a time. */

import { button } from "../../matches/drawing.js";
import { isStill, pause } from "../../matches/projector.js";
import { sentences } from "../lore.js";
import { mark } from "../map/marks.js";
import { verdict } from "../panels/verdict.js";
import { patch } from "../story/patching.js";
import { isMoving, ofType, scenesOf } from "../story/scenes.js";
import { soundOf } from "../story/sounds.js";
import { growth, victimOf } from "../story/telling.js";
import { Mode } from "./mode.js";

const MOVE_MS = 170;
const FOLLOWED_MOVE_MS = 450; // when the camera has to go along
const GROWTH_MS = 900;
const READING_MS = 1300; // for a resolution, when nobody presses Next

export class Playback extends Mode {
  #pace;
  #isResolvingAll = false;
  /** @type {any[]} the one on show */
  #scene = [];
  #count = { done: 0, all: 0 };
  #goOn = () => {};

  /** @param {import("../../matches/table.js").Pace} pace */
  constructor(screen, pace) {
    super(screen);
    this.#pace = pace;
  }

  async play(events) {
    this.view.full = [];
    const scenes = scenesOf(events);
    this.#countTargets(scenes);
    for (const [nth, scene] of scenes.entries()) {
      this.screen.chronicle.add(scene);
      if (scene[0].type === "phase") this.#countTargets(scenes.slice(nth + 1));
      if (this.#pace.signal.aborted) patch(this.view, scene);
      else await this.#perform(scene);
    }
  }

  pick() {
    this.#goOn();
  }

  call() {}

  steer() {}

  standingOf() {
    return "";
  }

  marks() {
    const [first] = this.#scene;
    if (first?.type === "targeted") return this.#resolutionMarks(first);
    const changed = this.#scene.flatMap(({ type, who, rooms }) =>
      type === "grew" ? who : Object.keys(rooms ?? {}),
    );
    return [...this.traces(), ...changed.map((who) => mark("ring", "victim", who))];
  }

  traces() {
    return ofType(this.#scene, "moved").map(({ path }) => mark("arrow", "trail", path));
  }

  prompt() {
    const [first] = this.#scene;
    if (first?.type === "growth") return growth(this.lore, this.#scene);
    if (first?.type !== "targeted") return super.prompt();
    const [roll] = ofType(this.#scene, "rolled");
    const rolled = roll && `Rolled ${roll.total} against Tough ${roll.tough}.`;
    return sentences(`Target ${this.#count.done} of ${this.#count.all}.`, rolled);
  }

  card() {
    const [first] = this.#scene;
    if (first?.type !== "targeted") return super.card();
    return {
      title: `${victimOf(this.lore, first).name}, ${this.lore.place(first.room)}`,
      body: verdict(this.lore, this.view, this.#scene),
    };
  }

  buttons() {
    const resolveAll = () => {
      this.#isResolvingAll = true;
      this.#goOn();
    };
    return [
      button("Skip <Esc>", { onclick: () => this.table.hurry() }),
      this.#scene[0]?.type === "targeted" && [
        button("Resolve <A>ll", { onclick: resolveAll }),
        button("<N>ext", { class: "primary", onclick: () => this.#goOn() }),
      ],
    ];
  }

  /** As far as the next phase. */
  #countTargets(scenes) {
    const end = scenes.findIndex(([{ type }]) => type === "phase");
    const openings = scenes.slice(0, end < 0 ? undefined : end).map(([first]) => first);
    this.#count = { done: 0, all: ofType(openings, "targeted").length };
    this.#isResolvingAll = false;
  }

  async #perform(scene) {
    const { type } = scene[0];
    if (type === "targeted" && !this.#isResolvingAll) return this.#resolve(scene);
    if (isMoving(scene[0]) && !isStill(this.#pace)) return this.#march(scene);
    patch(this.view, scene);
    if (type !== "growth" || isStill(this.#pace)) return undefined;
    this.#show(scene);
    return pause(GROWTH_MS, this.#pace);
  }

  /** Those bound for one room go together. */
  async #march(scene) {
    const { map } = this.screen;
    const ends = new Map(ofType(scene, "moved").map(({ who, path }) => [who, path.at(-1)]));
    for (const [room, party] of Map.groupBy(scene, ({ who }) => ends.get(who))) {
      patch(this.view, party);
      if (!room || this.#pace.signal.aborted) continue;
      map.reveal(room);
      map.tokens.route(party);
      this.#show(party);
      await pause(map.isZoomed ? FOLLOWED_MOVE_MS : MOVE_MS, this.#pace);
    }
    await pause(MOVE_MS, this.#pace);
  }

  /** The dead stay on the map, crossed out, until the player has seen them. */
  async #resolve(scene) {
    this.#count.done += 1;
    patch(
      this.view,
      scene.filter(({ type }) => type !== "killed"),
    );
    this.screen.map.reveal(scene[0].room);
    this.#show(scene);
    await this.#nextPressed();
    patch(this.view, ofType(scene, "killed"));
    this.#scene = [];
  }

  #nextPressed() {
    const { signal, isUnattended } = this.#pace;
    return new Promise((resolve) => {
      this.#goOn = resolve;
      signal.addEventListener("abort", resolve, { once: true });
      if (isUnattended) setTimeout(resolve, READING_MS);
    });
  }

  #show(scene) {
    this.#scene = scene;
    soundOf(scene);
    this.screen.show();
  }

  #resolutionMarks({ target, room, blows }) {
    return [
      mark("room", "pointed", room),
      ...blows.filter(({ who }) => who).map(({ who }) => mark("arrow", "attack chosen", [who, target])),
      mark("ring", "victim", target),
      ...ofType(this.#scene, "killed").map(({ who }) => mark("cross", "", who)),
    ];
  }
}
