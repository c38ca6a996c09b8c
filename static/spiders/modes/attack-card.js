/** The card in an attack phase: the attacker, weapon or hands, and the targets in reach. */

import { button, html } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { sentences } from "../lore.js";
import { aside, deed, numbered, portrait, row } from "../panels/parts.js";

/** @typedef {import("./attacking.js").Attacking} Attacking */

/** @param {Attacking} mode */
export function attackCard(mode) {
  const [who] = mode.selected;
  if (!who) return { title: "Your attack", body: overview(mode) };
  const creature = mode.creature(who);
  const targets = mode.targets.ids.map((target, nth) => targetButton(mode, target, nth));
  const buttons = row(creature.weapon && switchButton(mode, who), targets);
  const means = creature.weapon ? `, ${mode.isArmed ? "with the weapon" : "by hand"}` : "";
  return { title: `${creature.name}${means}`, body: [mode.profile(creature), buttons] };
}

/** @param {Attacking} mode */
function overview(mode) {
  const attackers = Object.keys(mode.field.attacks);
  if (!attackers.length) return mode.coaching();
  const odds = Object.values(mode.field.odds);
  const kills = html("b", {}, odds.reduce((sum, { kill }) => sum + kill / 100, 0).toFixed(1));
  const clear = () =>
    mode.act({ do: "aim", attacks: Object.fromEntries(attackers.map((who) => [who, null])) });
  return [
    html("p", {}, `${counted(odds.length, "target")}; expect `, kills, " to die."),
    aside("Each shows its chance of being killed. Done rolls the dice."),
    row(button("C<l>ear all", { onclick: clear })),
  ];
}

/** @param {Attacking} mode */
function switchButton(mode, who) {
  const otherWay = mode.field.attackers[who][mode.isArmed ? "hands" : "weapon"];
  const whyNot = otherWay === null && "Nothing is in reach that way.";
  const change = () => {
    mode.isArmed = !mode.isArmed;
    mode.cursor = undefined;
  };
  const onclick = whyNot ? () => mode.table.tell(whyNot) : mode.handler(change);
  return deed(mode.isArmed ? "Use <h>ands" : "Use weapon <H>", onclick, whyNot);
}

/** @param {Attacking} mode */
function targetButton(mode, target, nth) {
  const [creature, attack] = [mode.creature(target), mode.field.attacks[mode.selected[0]]];
  const label = sentences(`${creature.name} in ${mode.lore.place(creature.room)}.`, mode.prospect(target));
  const chance = html("small", { class: mode.tone }, `${mode.killOf(target)}%`);
  const attributes = {
    class: "target",
    title: label,
    "aria-label": label,
    "aria-pressed": String(attack?.target === target && attack.armed === mode.isArmed),
    onclick: mode.handler(() => mode.aim(target)),
    "data-points": target,
  };
  return numbered(nth, attributes, portrait(creature), chance);
}
