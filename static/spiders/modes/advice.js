/** The bot's plan for those who have not moved yet, which the player may follow in whole or in part. */

import { mark } from "../map/marks.js";

export class Advice {
  /** @type {any[] | undefined} actions; undefined while it is not being shown */
  steps;
  #mode;

  /** @param {import("./moving.js").Moving} mode */
  constructor(mode) {
    this.#mode = mode;
  }

  async fetch() {
    const plan = await this.#mode.table.hint();
    this.steps = plan.filter(({ who }) => this.#isUnmoved(who));
  }

  stepsOf(party) {
    return (this.steps ?? []).filter(({ who }) => party.includes(who));
  }

  /** With somebody selected, only theirs. */
  marks(party) {
    const steps = party.length ? this.stepsOf(party) : (this.steps ?? []);
    const reached = new Map();
    return steps.flatMap(({ do: deed, who, to }) => {
      const from = reached.get(who) ?? who;
      if (deed !== "walk") return mark("note", "advice", from, deed);
      reached.set(who, to);
      return mark("arrow", "advice", this.#mode.route(from, to));
    });
  }

  /** Nothing for a party, or for somebody whom the player has already seen to. */
  words([who, ...others]) {
    const { lore, view } = this.#mode;
    if (!this.steps || others.length || !this.#isUnmoved(who) || view.orders[who]) return undefined;
    const phrases = this.stepsOf([who]).map((step) => {
      if (step.do === "walk") return `go to ${lore.place(step.to)}`;
      if (step.do === "trade") return `trade with ${lore.scenery.people[step.partner].name}`;
      return step.do === "fire" ? "see to the bonfire" : step.do;
    });
    return phrases.length ? `Hint: ${phrases.join(", ")}. Follow it?` : "Hint: stay here.";
  }

  #isUnmoved(who) {
    const creature = this.#mode.creature(who);
    return Boolean(creature) && creature.moves === creature.move;
  }
}
