/** A planet's standing orders: the safe tax, and structures to build toward. */

import { html } from "../../matches/drawing.js";
import { governAll } from "../lists/bulk.js";
import { amountField } from "./amounts.js";
import { buttons, checkbox, command, heading, note } from "./controls.js";

export const STRUCTURES = { factories: "Factories", mines: "Mines", posts: "Defence posts" };
const USUAL = { sets_tax: true, factories: 300, mines: 200, posts: 20 };
const NOBODY = { sets_tax: false, factories: 0, mines: 0, posts: 0 };
const HIGHEST_GOAL = 9999;

/** @typedef {import("../desk.js").Desk} Desk */

/** Its governor builds, and does not merely tax. */
export function isGoverned({ governor }) {
  return Object.keys(STRUCTURES).some((item) => governor[item]);
}

/** @param {Desk} desk */
export function governorButtons(desk, planet) {
  const isOn = isGoverned(planet);
  const one = {
    id: "governor",
    "aria-pressed": !isOn && planet.governor.sets_tax ? "mixed" : String(isOn),
    title: "A governor sets the safe tax and builds, every turn",
    onclick: () => desk.order([governing(planet, isOn ? NOBODY : USUAL)]),
  };
  const rest = Object.values(desk.view.planets).filter((each) => !isGoverned(each));
  const all = {
    id: "govern-all",
    title: "Appoint a governor on every planet that has none",
    onclick: () => governAll(desk, idsOf(rest), USUAL),
  };
  const hasOthers = rest.some(({ id }) => id !== planet.id);
  return buttons(
    command(desk, "<G>overnor", one),
    hasOthers && command(desk, "Govern <a>ll", all, ` ${rest.length}`),
  );
}

/** @param {Desk} desk */
export function governorGoals(desk, planet) {
  const amend = (part) =>
    desk.orderBy((view) => [governing(planet, { ...view.planets[planet.id].governor, ...part })]);
  const goal = ([item, label]) => {
    const field = { id: `goal-${item}`, value: planet.governor[item], most: HIGHEST_GOAL };
    return html(
      "label",
      {},
      label,
      amountField(desk, field, (amount) => amend({ [item]: amount })),
    );
  };
  const taxes = checkbox({ id: "governor-taxes" }, planet.governor.sets_tax, (sets_tax) =>
    amend({ sets_tax }),
  );
  return [
    heading("Governor", copyToAll(desk, planet)),
    note("Each turn, it builds toward:"),
    html("div", { class: "goals" }, Object.entries(STRUCTURES).map(goal)),
    html("label", { class: "tick" }, taxes, "and sets the highest safe tax"),
  ];
}

function copyToAll(desk, { governor }) {
  const differs = (each) => Object.keys(governor).some((part) => each.governor[part] !== governor[part]);
  const others = Object.values(desk.view.planets).filter(differs);
  const onclick = () => governAll(desk, idsOf(others), governor);
  const attributes = { id: "copy-governor", title: "Give every planet these standing orders", onclick };
  return others.length > 0 && isGoverned({ governor }) && command(desk, "Copy to all", attributes);
}

function idsOf(planets) {
  return planets.map(({ id }) => id);
}

function governing({ id }, governor) {
  return { do: "govern", planet: id, governor };
}
