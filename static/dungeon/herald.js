/** A banner across the stage for great news. It takes no click, and goes by itself. The log says the same. */

import { html, icon } from "../matches/drawing.js";
import { fill, part } from "./page.js";

const SHOWN_MS = 2400;

let fading;

/** @param {"good" | "bad"} tone */
export function proclaim(tone, picture, title, words) {
  fill("herald", icon(picture), html("div", {}, html("strong", {}, title), html("p", {}, words)));
  Object.assign(part("herald"), { hidden: false, className: `herald ${tone}` });
  clearTimeout(fading);
  fading = setTimeout(dismissHerald, SHOWN_MS);
}

export function dismissHerald() {
  part("herald").hidden = true;
}
