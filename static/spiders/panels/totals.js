/** How many spiders there are of each kind, against its cap. */

import { html } from "../../matches/drawing.js";
import { refill } from "../../matches/refill.js";
import { portrait } from "./parts.js";

const KINDS = ["adult", "baby", "web", "egg"];

/** @param {import("../lore.js").Lore} lore */
export function showTotals(lore, { spiders }) {
  const lines = KINDS.map((kind) => {
    const breed = lore.scenery.spiders[kind];
    const count = Object.values(spiders).filter((each) => each.kind === kind).length;
    return [
      html("span", { title: lore.figures(breed) }, portrait({ ...breed, kind }), " ", breed.plural),
      html("progress", { class: "meter", value: count, max: breed.most || 1, "aria-label": breed.plural }),
      html("span", { class: "number" }, `${count}/${breed.most}`),
    ];
  });
  refill("totals", lines);
}
