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
    const isUnmoved = (creature) => creature && creature.moves === creature.move;
    this.steps = plan.filter(({ who }) => isUnmoved(this.#mode.creature(who)));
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
      return mark("arrow", "advice", [from, to]);
    });
  }

  words(who) {
    const { lore } = this.#mode;
    const phrases = this.stepsOf([who]).map((step) => {
      if (step.do === "walk") return `go to ${lore.place(step.to)}`;
      if (step.do === "trade") return `trade with ${lore.scenery.people[step.partner].name}`;
      return step.do === "fire" ? "see to the bonfire" : step.do;
    });
    return `Hint: ${phrases.join(", ") || "stay"}.`;
  }
}
