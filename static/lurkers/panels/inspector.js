/** The side column: whatever is selected. */

import { html } from "../../matches/drawing.js";
import { locate } from "../things.js";

/** @param {import("../desk.js").Desk} desk @returns {import("../desk.js").Panel} */
export function makeInspector(desk) {
  const element = html("section", { class: "panel inspector" });
  const draw = () => element.replaceChildren((desk.selected && locate(desk.view, desk.selected).name) ?? "");
  return { element, draw };
}
