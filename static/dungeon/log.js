/** The narrated log, newest last. */

import { html } from "../matches/drawing.js";
import { narrate } from "./narration.js";
import { part } from "./page.js";

const MOST_LINES = 150;
const log = part("log");

new ResizeObserver(showLatest).observe(log);

export function addToLog(scenery, event) {
  log.append(...linesFor(scenery, [event]));
  while (log.childElementCount > MOST_LINES) log.firstChild.remove();
  requestAnimationFrame(showLatest);
}

/** An undoing has no event, and the lines of what it took back are still there. */
export function logUndoing() {
  log.append(html("p", { class: "dim" }, "You take that back."));
  showLatest();
}

export function replaceLog(scenery, events) {
  log.replaceChildren(...linesFor(scenery, events).slice(-MOST_LINES));
  showLatest();
}

function linesFor(scenery, events) {
  return events
    .map((event) => narrate(scenery, event))
    .filter(Boolean)
    .map((words) => html("p", {}, words));
}

function showLatest() {
  log.scrollTop = log.scrollHeight;
}
