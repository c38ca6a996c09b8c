/** Any key or tap cuts an animation short. It then counts as usual, unless a new question has come up. */

import { part } from "./page.js";

/** @param {import("./play.js").Play} play */
export function allowSkipping(play) {
  let phase;
  const skip = (event) => {
    phase = play.view?.phase;
    if (!event.repeat && !play.table.isReplay && part("match").ariaBusy === "true") play.table.hurry();
  };
  // The skipped moment is drawn between these two listeners, as promises settle after each.
  window.addEventListener("keydown", skip, { capture: true });
  document.addEventListener("keydown", (event) => phase === play.view?.phase || event.stopPropagation(), {
    capture: true,
  });
  part("map").addEventListener("pointerdown", skip);
}
