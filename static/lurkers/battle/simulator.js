/** The battle simulator: two sides, and the server's odds of each way that their battle can end. */

import { html } from "../../matches/drawing.js";
import { small } from "../sheets/parts.js";
import { sightings } from "../things.js";
import { Corner } from "./corner.js";
import { ask, outcomeOf, showDialog } from "./frame.js";
import { fortified, outfitted, planOf } from "./plans.js";
import { showReplay } from "./replay.js";

const GUESSES = "A foreign ship's weapons and a foreign base's defences cannot be seen, so they are guesses.";
const BRACING = " Against a carrier, the ship on the right may fight with extra mass; the odds allow for it.";

/** @param {{left?: object, right?: object}} sides a planet goes to the right, whichever it is given as */
export function showSimulator(table, view, { left, right }) {
  if (document.getElementById("simulator")) return;
  const content = table.scenery;
  const corners = cornersOf(
    content,
    view,
    left && !left.design && !left.hull ? [right, left] : [left, right],
  );
  const results = html("div", { id: "odds", role: "status" });
  const questionNow = () => ({ ask: "simulate", left: corners[0].plan, right: corners[1].plan });
  const onsubmit = async (event) => {
    event.preventDefault();
    const question = questionNow();
    results.replaceChildren("Fighting…");
    const { answer, sentence } = await ask(table, question);
    if (JSON.stringify(question) !== JSON.stringify(questionNow())) return;
    results.replaceChildren(answer ? oddsOf(table, question, answer) : html("p", { class: "bad" }, sentence));
    results.scrollIntoView({ block: "nearest" });
  };
  const fight = small("<F>ight", { id: "fight", type: "submit", class: "primary" });
  const form = html(
    "form",
    { onsubmit, oninput: () => results.replaceChildren() },
    html("div", { class: "halves" }, corners[0].element, corners[1].element),
    html("div", { class: "tool-row" }, fight, html("small", {}, GUESSES)),
  );
  showDialog("simulator", "Battle simulator", form, results);
}

function cornersOf(content, view, given) {
  const [ships, planets] = [shipsOf(content, view), planetsOf(view)];
  const corners = [new Corner(content, "left", ships), new Corner(content, "right", [...ships, ...planets])];
  const { race } = view.empire;
  const rival = Object.keys(view.numbers).find((each) => each !== race);
  const warship = content.races[race].hulls.find(
    (hull) => content.hulls[hull].tubes || content.hulls[hull].bays,
  );
  corners[0].fill(given[0] ? planOf(content, given[0]) : { race, ...outfitted(content, warship) });
  corners[1].fill(given[1] ? planOf(content, given[1], rival) : { race: rival, ...fortified() });
  return corners;
}

function shipsOf({ races, hulls }, view) {
  const named = (seen) => [`${races[seen.owner].adjective} ${hulls[seen.hull].name} ${seen.id}`, seen];
  const own = Object.values(view.ships).map((ship) => [ship.name, ship]);
  return [...own, ...Object.values(sightings(view).ships).map(named)];
}

function planetsOf(view) {
  const held = Object.entries({ ...sightings(view).planets, ...view.planets }).filter(
    ([, { owner }]) => owner,
  );
  return held.map(([id, planet]) => [`Planet ${view.chart[id].name}`, planet]);
}

function oddsOf(table, question, { seeds, prospects, may_brace }) {
  const sides = {
    left: sideOf(table.scenery, question, "left"),
    right: sideOf(table.scenery, question, "right"),
  };
  const lines = prospects.map((prospect) => prospectOf(table, sides, prospect));
  const note = `From ${seeds} of the host's rolls of the dice; the figures are averages.`;
  return html(
    "div",
    {},
    html("ul", { class: "prospects" }, lines),
    html("small", {}, note, may_brace && BRACING),
  );
}

function sideOf({ hulls }, question, side) {
  const { race, design, base } = question[side];
  const isTwin = design?.hull === question[side === "left" ? "right" : "left"].design?.hull;
  const name = design ? `The ${isTwin ? `${side} ` : ""}${hulls[design.hull].name}` : "The planet";
  return { name, owner: race, hull: design?.hull ?? null, has_base: Boolean(base) };
}

function prospectOf(table, sides, prospect) {
  const { result, percent, sample } = prospect;
  const armed = (side) => ({ ...sides[side], unit: sample[side] });
  const onclick = () => showReplay({ seed: sample.seed, left: armed("left"), right: armed("right") }, table);
  const survivors = ["left", "right"].filter((side) => !result.some((fate) => fate.startsWith(side)));
  const states = survivors.map((side) =>
    html("small", {}, stateOf(sides[side].name, prospect[side], sample[side])),
  );
  return html(
    "li",
    {},
    html("b", {}, `${Number(percent.toFixed(1))}%`),
    html("div", {}, outcomeOf(result, sides), states),
    small("Watch", { onclick }),
  );
}

function stateOf(name, { shield, damage, crew, torps, fighters }, unit) {
  const rest = [
    unit.crew && `crew ${crew}`,
    unit.torps && `torpedoes ${torps}`,
    unit.fighters && `fighters ${fighters}`,
  ];
  return `${name}: ${[`shield ${shield}%`, `damage ${damage}%`, ...rest].filter(Boolean).join(", ")}`;
}
