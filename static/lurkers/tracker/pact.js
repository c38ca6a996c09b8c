/** An ally game: the Lurkers' offer, what their ally owes them, and what it may ask. */

import { html } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { placeLink, small } from "../sheets/parts.js";
import { BLANK, codeButton, pickButton, setCode } from "./codes.js";
import { deadline, meterRow, progressOf } from "./dues.js";

/** @typedef {import("../desk.js").Desk} Desk */

const NO_STOCK = { tri: 0, dur: 0, mol: 0, supplies: 0, clans: 0 };

/** @param {Desk} desk */
export function offerOf(desk, { planet, due }) {
  const { view } = desk;
  const isAccepted = view.planets[planet]?.code === "ACC";
  const { delivery_turns } = view.tidings.settings;
  return [
    html("h3", {}, "Their offer"),
    html("p", {}, "They ask for ", link(desk, planet), ". Answer by ", deadline(view, due), "."),
    html(
      "small",
      {},
      `They will want a delivery there every ${counted(delivery_turns, "turn")}, and take all its stock with each.`,
    ),
    row(codeButton(desk, "Accept", "ACC", { kind: "planet", id: planet })),
    isAccepted && html("p", { class: "good" }, "They will have your answer when the host runs."),
  ];
}

/** @param {Desk} desk */
export function termsOf(desk, terms) {
  return [delivery(desk, terms), demands(desk, terms), guards(desk, terms), favours(desk, terms)];
}

function delivery(desk, { planet, due, delivery, deliveries, extras_left }) {
  const early = extras_left
    ? ` An early one buys an extra ship (${extras_left} left), but not more time.`
    : "";
  return [
    html("h3", {}, "Next delivery"),
    html("p", {}, "At ", link(desk, planet), ", due ", deadline(desk.view, due), "."),
    progressOf([desk.view.planets[planet]?.goods ?? NO_STOCK], delivery),
    html("small", {}, `${deliveries} made on time. They take all the stock but money and 100 clans.${early}`),
  ];
}

function demands(desk, { errand, growth_goal, growth_due }) {
  const { view } = desk;
  const least = view.tidings.settings.least_planets;
  const floor = least ? `, and never hold fewer than ${counted(least, "planet")}.` : ".";
  return [
    html("h3", {}, "Their demands"),
    errand
      ? html("p", {}, "Mission: take ", link(desk, errand.planet), " by ", deadline(view, errand.due), ".")
      : html("p", { class: "dim" }, "No mission for now."),
    html("p", {}, "Grow by ", deadline(view, growth_due), floor),
    meterRow("Planets", Object.keys(view.planets).length, growth_goal),
  ];
}

function guards(desk, terms) {
  const { planets, tidings } = desk.view;
  const guarded = Object.values(planets).filter(({ id, code }) => code === "DEF" && id !== terms.planet);
  const line = ({ id }) =>
    html("li", {}, link(desk, id), codeButton(desk, "Guard", "DEF", { kind: "planet", id }));
  const wanted = {
    id: "ask-guard",
    label: "Guard a planet… (DEF)",
    prompt: "Which of your planets should they guard?",
  };
  return [
    html("h3", {}, "Their fleets"),
    html(
      "small",
      {},
      `${counted(tidings.fleets, "fleet")}. One stays at their planet; each other can guard or attack.`,
    ),
    html("ul", { class: "lines" }, guarded.map(line)),
    row(pickButton(desk, wanted, (id) => setCode(desk, "planet", id, "DEF"))),
  ];
}

/** An id on their planet is spied on; or attacked, if they heard REQ last turn. */
function favours(desk, { planet, is_listening }) {
  const name = (id) => setCode(desk, "planet", desk.view.tidings.terms.planet, String(id).padStart(3, "0"));
  const attack = { id: "name-target", label: "Name the target…", prompt: "Which planet should they attack?" };
  const spy = { id: "ask-spy", label: "Spy on a planet…", prompt: "Which planet should they spy on?" };
  return [
    row(
      pickButton(desk, is_listening ? attack : spy, name),
      !is_listening && codeButton(desk, "Ask for an attack", "REQ", { kind: "planet", id: planet }),
    ),
    request(desk, planet, is_listening),
    html("small", {}, "Spying tries their patience, and so does each ship that they lose."),
  ];
}

function request(desk, planet, isListening) {
  const code = desk.view.planets[planet]?.code ?? "";
  const target = /^\d{3}$/.test(code) && desk.view.chart[Number(code)];
  const say = (...words) => html("p", { id: "lurker-request", class: "gold" }, words);
  if (!target && isListening) return say("They are listening. Name a planet this turn.");
  if (!target) return code === "REQ" && say("Name the target next turn.");
  const onclick = () => setCode(desk, "planet", desk.view.tidings.terms.planet, BLANK);
  const cancel = small("Cancel", { id: "cancel-request", disabled: !desk.canOrder, onclick });
  return say(
    isListening ? "They will attack " : "They will spy on ",
    link(desk, target.id),
    ` (${code}). `,
    cancel,
  );
}

function link(desk, planet) {
  return placeLink(desk, desk.view.chart[planet]);
}

function row(...buttons) {
  return html("div", { class: "tool-row" }, buttons);
}
