/** All that is on the map as a list, nearest first: a way to walk by key, and to play without seeing it. */

import { html, icon } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { choice, numberKey } from "../choices.js";
import { scroller } from "../shelf.js";
import { walkUpTo } from "./going.js";
import { sightsOf } from "./sights.js";
import { bearing } from "./squares.js";

/** @param {import("../play.js").Play} play */
export function surroundings(play) {
  const far = Number.MAX_SAFE_INTEGER;
  const sights = sightsOf(play.scenery, play.view.mine).sort(
    (one, other) => (one.steps ?? far) - (other.steps ?? far),
  );
  const rows = sights.map((sight, index) =>
    html("li", {}, destination(play, sight, numberKey(index, sights.length))),
  );
  return scroller("Surroundings", html("h3", {}, "Walk to"), html("ul", { class: "destinations" }, rows));
}

function destination(play, sight, key) {
  const { name, icon: picture, squares, steps } = sight;
  const offer = walkUpTo(play.view.mine, sight);
  const go = () => {
    play.showSheet();
    if (steps !== 0) play.take(offer);
  };
  const distance = steps === undefined ? "no clear way" : steps ? counted(steps, "step") : "at hand";
  const where = html("small", {}, `${bearing(play.view.mine.at, squares[0])}: ${distance}`);
  return choice(key, name, go, { css: offer.obstacle ? "blocked" : "" }, icon(picture), where);
}
