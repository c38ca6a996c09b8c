/** The public score: how the empires stand, and a chart of how they came to. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { banner, tagOf } from "../names.js";
import { refill } from "../redrawing.js";
import { lineChart } from "./chart.js";
import { switches } from "./parts.js";

const MEASURES = {
  points: "Points",
  planets: "Planets",
  bases: "Bases",
  warships: "Warships",
  freighters: "Freighters",
};

/** @param {import("../desk.js").Desk} desk @returns {import("../desk.js").Panel} */
export function makeScores(desk) {
  const element = html("div", { class: "scores halves" });
  let measure = "points";
  const choose = (chosen) => {
    measure = chosen;
    draw();
  };
  const draw = () => {
    const choices = html("div", { class: "tool-row" }, switches("measure", MEASURES, measure, choose));
    const history = html("div", {}, choices, chartOf(desk, measure));
    refill(element, history, html("div", {}, standings(desk, measure), goal(desk.view)));
  };
  return { element, draw };
}

function chartOf(desk, measure) {
  const { scores, turn } = desk.view;
  const series = Object.keys(scores.at(-1)).map((race) => ({
    tag: tagOf(desk, race),
    css: desk.classOf(race),
    values: scores.map((each) => each[race][measure]),
  }));
  return lineChart(series, `${MEASURES[measure]} of each empire, up to turn ${turn}`);
}

function standings(desk, measure) {
  const ranked = Object.entries(desk.view.scores.at(-1)).sort(([, a], [, b]) => b[measure] - a[measure]);
  const heading = (title) => html("th", { scope: "col", class: "number" }, title);
  const row = ([race, score]) =>
    html(
      "tr",
      { "aria-current": race === desk.view.empire?.race && "true" },
      html("th", { scope: "row" }, banner(desk, race)),
      Object.keys(MEASURES).map((each) => html("td", { class: "number" }, figure(score[each]))),
    );
  const titles = [html("th", { scope: "col" }, "Empire"), Object.values(MEASURES).map(heading)];
  const head = html("thead", {}, html("tr", {}, titles));
  return html("table", { class: "standings" }, head, html("tbody", {}, ranked.map(row)));
}

function goal({ options: { mode, share, turns }, chart }) {
  if (mode === "team") return html("small", {}, "The empires win or lose together, against the Lurkers.");
  const early = share ? `${share}% of the ${Object.keys(chart).length} planets wins at once. ` : "";
  const late = turns ? `The most points after turn ${turns} wins.` : "The last empire standing wins.";
  return html("small", {}, early + late);
}
