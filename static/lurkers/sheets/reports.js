/** What the last host had to tell, by topic. A report leads to its place, and a battle to its replay. */

import { html } from "../../matches/drawing.js";
import { openReplay, openSimulator } from "../battle/dialogs.js";
import { refill } from "../redrawing.js";
import { isAt, locate } from "../things.js";
import { showTracker } from "../tracker/tracker.js";
import { goTo, small } from "./parts.js";

/** @typedef {import("../desk.js").Desk} Desk */

const TOPICS = {
  lurkers: "The Lurkers",
  battle: "Battles",
  diplomacy: "Diplomacy",
  colony: "Colonies",
  shipyard: "Shipyards",
  fleet: "The fleet",
  mines: "Minefields",
  sensors: "Sensors",
};

/** @param {Desk} desk */
export function countReports({ view }) {
  return view.empire.reports.length;
}

/** @param {Desk} desk @returns {import("../desk.js").Panel} */
export function makeReports(desk) {
  const element = html("div", { class: "reports" });
  const simulate = () => openSimulator(desk.table, desk.view);
  const draw = () =>
    refill(
      element,
      !countReports(desk) && html("p", { class: "dim" }, `Nothing to report in turn ${desk.view.turn}.`),
      Object.keys(TOPICS).map((topic) => section(desk, topic)),
      small("Battle simulator", { id: "open-simulator", onclick: simulate }),
    );
  return { element, draw };
}

function section(desk, topic) {
  const numbered = desk.view.empire.reports.map((report, nth) => ({ ...report, nth }));
  const reports = numbered.filter((report) => report.topic === topic);
  if (!reports.length) return null;
  reports.sort((one, other) => Boolean(other.is_urgent) - Boolean(one.is_urgent));
  return html(
    "section",
    {},
    html("header", {}, html("h3", {}, TOPICS[topic]), answerTo(desk, topic)),
    html(
      "ul",
      {},
      reports.map((report) => line(desk, report)),
    ),
  );
}

function answerTo(desk, topic) {
  if (topic === "diplomacy") return small("Answer", { onclick: () => desk.open("diplomacy") });
  return topic === "lurkers" ? small("Tracker", { onclick: () => showTracker(desk) }) : null;
}

/** Its handlers look the report up afresh, since another turn's may read the same. */
function line(desk, { nth, words, at, battle, is_urgent }) {
  const report = () => desk.view.empire.reports[nth];
  const follow = () => goTo(desk, subjectOf(desk.view, report()), report().at);
  const watch = () => openReplay(report().battle, desk.table);
  const said = [is_urgent && html("span", { class: "unseen" }, "Urgent: "), words];
  return html(
    "li",
    { class: is_urgent && "urgent" },
    at
      ? html("button", { type: "button", id: `report-${nth}`, class: "map-link", onclick: follow }, said)
      : html("p", { class: "map-link" }, said),
    battle && small("Watch the battle", { id: `watch-${nth}`, onclick: watch }),
  );
}

/** @returns {import("../desk.js").Thing | undefined} what is left of whatever it tells of */
function subjectOf(view, { ship, planet, at }) {
  const star = planet ?? Object.values(view.chart).find((each) => isAt(each, at))?.id;
  const things = [
    { kind: "ship", id: ship },
    { kind: "contact", id: ship },
    { kind: "planet", id: star },
  ];
  return things.find((thing) => locate(view, thing));
}
