/** All that is on the map as a list, nearest first: a way to walk by key, and to play without seeing it. */

import { html, icon } from "../../matches/drawing.js";
import { choice, numberKey } from "../choices.js";
import { scroller } from "../shelf.js";
import { counted } from "../words.js";
import { goTo, wayFor } from "./going.js";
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

function destination(play, { name, icon: picture, squares: [at], steps }, key) {
  const go = () => {
    play.showSheet();
    if (steps !== 0) goTo(play, at);
  };
  const distance = steps === undefined ? "no clear way" : steps ? counted(steps, "step") : "at hand";
  const css = wayFor(play, at).length ? "" : "blocked";
  return choice(
    key,
    name,
    go,
    { css },
    icon(picture),
    html("small", {}, `${bearing(play.view.mine.at, at)}: ${distance}`),
  );
}
