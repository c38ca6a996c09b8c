/** What is laid over the field: bosses' lives, a riddle, the pause, and the line of advice. */

import { html } from "../../matches/drawing.js";
import { promptOf } from "../orders/coach.js";
import { morph } from "./morph.js";
import { meter } from "./parts.js";

const MOST_BOSSES = 3;

/** @param {import("../orders/hand.js").Hand} hand */
export function showBanners(hand) {
  const { battle } = hand;
  const { riddle, paused, phase } = battle.view;
  const bosses = [...battle.enemies.values()]
    .filter((each) => battle.cardOf(each).boss)
    .slice(0, MOST_BOSSES);
  const bar = (boss) => {
    const { name } = battle.cardOf(boss);
    return html("p", { class: "boss" }, name, meter(name, boss.life, boss.full, "bad"));
  };
  morph(
    "banners",
    phase === "fighting" && [
      bosses.map(bar),
      riddle && html("p", { class: "riddle" }, `“${riddle}”`),
      paused && html("p", { class: "halt" }, "Paused"),
    ],
  );
  const { words, isWarning } = promptOf(hand);
  morph("prompt", words && html("span", { class: isWarning && "warn" }, words));
}
