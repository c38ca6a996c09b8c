/** Choosing which way round a drawn tile lies. */

import { html, svg } from "../../matches/drawing.js";
import { choice, offerButton } from "../choices.js";
import { boxOfPlace } from "./squares.js";
import { drawUnlaid } from "./things.js";

/** The orientation that the ghost shows: the player's pick, or else the more promising. */
export function ghostOf({ open, view }) {
  const { tile, place, orientations: both } = view.mine.drawn;
  const best = both.find(({ legal, dead_end }) => legal && !dead_end) ?? both.find(({ legal }) => legal);
  return { tile, place, turned: open.turned ?? best.turned };
}

/** The offer to lay the tile as the ghost shows it. */
export function layOffer(play) {
  return play.offers("lay").find(({ action }) => action.turned === ghostOf(play).turned);
}

/** @param {import("../play.js").Play} play */
export function layingChoices(play) {
  const look = { key: "enter", words: "Lay it", css: "deed", isTerse: true };
  return [orientations(play), play.canAct && offerButton(play, layOffer(play), look)];
}

function orientations(play) {
  const ghost = ghostOf(play);
  return play.view.mine.drawn.orientations.map(({ turned, legal, dead_end }, index) => {
    const { x, y, width, height } = boxOfPlace(play.scenery, ghost.place);
    const frame = { class: "miniature", viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": "true" };
    const look = {
      css: `deed orientation ${play.isHinted({ do: "lay", turned }) ? "hinted" : ""}`,
      "aria-pressed": String(turned === ghost.turned),
    };
    const note = legal ? (dead_end ? "Dead end" : "Joins up") : "Covers a gate";
    return choice(
      String(index + 1),
      turned ? "Turned" : "As drawn",
      () => play.turnTo({ turned }),
      look,
      svg("svg", frame, drawUnlaid(play.scenery, { ...ghost, turned })),
      html("small", { class: legal && !dead_end ? "good" : "warn" }, note),
    );
  });
}
