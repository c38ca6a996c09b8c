/** The narrated log, newest last. */

import { html } from "../matches/drawing.js";
import { Log } from "../matches/log.js";
import { narrate } from "./narration.js";
import { part } from "./page.js";

const MOST_LINES = 150;
const log = new Log(part("log"), MOST_LINES);

export function addToLog(scenery, event) {
  log.add(linesFor(scenery, [event]));
}

/** An undoing has no event, and the lines of what it took back are still there. */
export function logUndoing() {
  log.add([html("p", { class: "dim" }, "You take that back.")]);
}

export function replaceLog(scenery, events) {
  log.replace(linesFor(scenery, events));
}

function linesFor(scenery, events) {
  return events
    .map((event) => narrate(scenery, event))
    .filter(Boolean)
    .map((words) => html("p", {}, words));
}
