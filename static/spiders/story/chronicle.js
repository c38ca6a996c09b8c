/** The log of what happened, and the news since the people last began to attack. */

import { html } from "../../matches/drawing.js";
import { Log } from "../../matches/log.js";
import { ofType, scenesOf } from "./scenes.js";
import { dice, discovery, fate, growth, sum, victimOf } from "./telling.js";

const MOST_LINES = 400;
const MOST_DICE = 6; // in a line; more are given as their total

export class Chronicle {
  /** The events since the last person attack began. */
  recent = [];
  #lore;
  #log = new Log(document.getElementById("log"), MOST_LINES);

  /** @param {import("../lore.js").Lore} lore */
  constructor(lore) {
    this.#lore = lore;
  }

  replace(events) {
    const { castle, group, level } = this.#lore.scenery;
    this.recent = [];
    this.#log.replace([html("p", { class: "dim" }, `${castle}. ${group}. ${level}.`)]);
    this.add(events);
  }

  add(events) {
    for (const event of events) {
      if (event.phase === "person-attack") this.recent = [];
      this.recent.push(event);
    }
    this.#log.add(scenesOf(events).flatMap((scene) => this.#lines(scene)));
  }

  #lines(scene) {
    const [first] = scene;
    if (first.type === "targeted") return this.#resolution(scene);
    if (first.type === "growth") return [html("p", { class: "bad" }, growth(this.#lore, scene))];
    if (first.phase === "person-move") return [html("p", { class: "turn" }, `Turn ${first.turn}`)];
    return scene.filter(({ why }) => why === "met-enemy").map(({ who }) => this.#halt(who));
  }

  #halt(who) {
    const name = this.#lore.scenery.people[who]?.name ?? "A spider";
    return html("p", { class: "dim" }, `${name} meets the enemy, and halts.`);
  }

  #resolution(scene) {
    const lore = this.#lore;
    const rolls = ofType(scene, "rolled").map((roll) => {
      const faces = roll.throws.flatMap((each) => each.faces);
      return [faces.length <= MOST_DICE && dice(faces), " ", sum(roll), ": "];
    });
    const who = [html("span", { class: "dim" }, `#${scene[0].room} `), victimOf(lore, scene[0]).name, " "];
    const discoveries = ofType(scene, "revealed").map((event) => discovery(lore, event));
    return [...discoveries, html("p", {}, who, rolls, fate(lore, scene))];
  }
}
