/** The grow phase: the spiders' player chooses one kind. */

import { html } from "../../matches/drawing.js";
import { mark } from "../map/marks.js";
import { numbered, portrait } from "../panels/parts.js";
import { Mode } from "./mode.js";

const CHOICES = {
  egg: (count) => `${count} hatch`,
  web: (count) => `${count} come alive`,
  baby: (count) => `${count} grow up`,
  adult: (count) => `${count} laid`,
};

export class Growing extends Mode {
  prompt(spot) {
    return spot
      ? super.prompt(spot)
      : "Choose one kind of spider. All of that kind grow, as far as the caps allow.";
  }

  marks(spot) {
    const { spiders } = this.view;
    const kin = Object.keys(spiders).filter((who) => spiders[who].kind === spiders[spot?.who]?.kind);
    return [...super.marks(spot), ...kin.map((who) => mark("ring", "target", who))];
  }

  card() {
    const choices = Object.entries(CHOICES).map(([kind, outcome], nth) => {
      const [breed, count] = [this.lore.scenery.spiders[kind], this.view.growing[kind]];
      const attributes = {
        class: count ? "" : "blocked",
        onclick: () => this.table.act({ do: "grow", kind }),
      };
      const words = html("small", {}, count ? outcome(count) : "none can grow");
      return numbered(nth, attributes, " ", portrait({ ...breed, kind }), " ", breed.plural, words);
    });
    return { title: "What grows?", body: html("div", { class: "deeds kinds" }, choices) };
  }
}
