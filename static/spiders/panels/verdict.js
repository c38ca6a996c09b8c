/** One target's resolution on the card: what became of it, and each attacker's dice or effect. */

import { html, icon } from "../../matches/drawing.js";
import { ofType } from "../story/scenes.js";
import { dice, discovery, fate, sum } from "../story/telling.js";
import { effectWords, portrait } from "./parts.js";

/** @param {import("../lore.js").Lore} lore */
export function verdict(lore, view, scene) {
  const [roll] = ofType(scene, "rolled");
  return [
    html("p", { class: "verdict" }, roll && [sum(roll), ": "], fate(lore, scene)),
    ofType(scene, "revealed").map((event) => discovery(lore, event)),
    html(
      "p",
      { class: "blows" },
      scene[0].blows.map((each) => blow(lore, view, each, roll)),
    ),
  ];
}

function blow(lore, view, { who, weapon: slug }, roll) {
  const [attacker, weapon] = [lore.creature(view, who), slug && lore.weapon(view, slug)];
  const thrown = roll?.throws.find((each) => each.who === who);
  const title = [attacker?.name, weapon?.name].filter(Boolean).join(", ");
  const result = thrown ? dice(thrown.faces) : weapon && effectWords(weapon.effect);
  return html(
    "span",
    { class: "blow", title },
    attacker && portrait(attacker),
    weapon && icon(weapon.icon, "gold"),
    result,
  );
}
