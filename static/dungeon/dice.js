/** The latest roll, over the map: both dice, what is added to each, and the verdict. */

import { die, html } from "../matches/drawing.js";
import { fill, part } from "./page.js";

const VERDICTS = {
  attack: { win: "A hit", tie: "A tie", lose: "It hits back" },
  defence: { win: "You hit back", tie: "A tie", lose: "It hits you" },
  flee: { win: "You slip free", tie: "Still held", lose: "Caught" },
  loot: { win: "A find", lose: "Nothing" },
  disarm: { win: "Disarmed", lose: "It springs" },
  force: { win: "It gives", lose: "It holds" },
};

export function verdictOf({ test, result }) {
  return VERDICTS[test][result];
}

/** @param {any} roll a `rolled` event */
export function showRoll({ enemies }, roll, { isTumbling = false } = {}) {
  const theirs = roll.enemy_die
    ? hand(enemies[roll.enemy].name, roll.enemy_die, roll.target, "theirs")
    : html("p", { class: "hand" }, html("small", {}, "Needed"), html("b", {}, `${roll.target}+`));
  const verdict = html("p", { class: "verdict" }, verdictOf(roll));
  fill("dice", hand(roll.test === "loot" ? "With your torch" : "You", roll.die, roll.bonus), verdict, theirs);
  Object.assign(part("dice"), {
    hidden: false,
    className: `dice ${roll.result} ${isTumbling ? "tumbling" : ""}`,
  });
}

export function hideRoll() {
  part("dice").hidden = true;
}

function hand(whose, face, bonus, css = "") {
  const sum = html("span", {}, die(face, css), ` +${bonus} `, html("b", {}, `= ${face + bonus}`));
  return html("p", { class: "hand" }, html("small", {}, whose), sum);
}
