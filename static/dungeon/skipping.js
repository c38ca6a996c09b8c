/** Any key or click cuts an animation short. It then counts as usual, unless a new question has come up. */

import { part } from "./page.js";

/** @param {import("./play.js").Play} play */
export function allowSkipping(play) {
  let phase;
  const skip = ({ isTrusted, repeat }) => {
    phase = play.view?.phase;
    if (isTrusted && !repeat && !play.table.isReplay && part("match").ariaBusy === "true") play.table.hurry();
  };
  const review = (event) => {
    if (phase !== play.view?.phase) event.stopPropagation();
    else if (event.type === "click" && !event.target.isConnected) clickSuccessor(event);
  };
  // The skipped moment is drawn between these two listeners, as promises settle after each.
  for (const type of ["keydown", "click"]) {
    window.addEventListener(type, skip, { capture: true });
    document.addEventListener(type, review, { capture: true });
  }
}

/** The button that was clicked has been redrawn, and its offer is out of date. */
function clickSuccessor(event) {
  const { key, do: kind } = event.target.closest("button")?.dataset ?? {};
  event.stopPropagation();
  const buttons = [...part("dungeon").querySelectorAll("[data-key]")];
  buttons.find(({ dataset }) => dataset.key === key && dataset.do === kind)?.click();
}
