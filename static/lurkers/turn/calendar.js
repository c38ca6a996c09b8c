/** The turn being shown, the way to past ones, and the empire's standing. */

import { button, html } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { banner } from "../names.js";
import { refill } from "../redrawing.js";

/** @param {import("../desk.js").Desk} desk */
export function drawCalendar(desk) {
  const { view, past } = desk;
  const step = (key, by, name, isPossible) => {
    const onclick = () => desk.recall(desk.view.turn + by);
    const words = { "aria-label": name, title: `${name} (${key})` };
    const attributes = { id: `step${by}`, "data-key": key, disabled: !isPossible, onclick, ...words };
    return view.empire && button(by < 0 ? "«" : "»", attributes);
  };
  const limit =
    view.options.turns && !view.ending && html("span", { class: "dim" }, `/${view.options.turns}`);
  refill(
    document.getElementById("calendar"),
    step("[", -1, "The turn before", view.turn > 1),
    html("h2", { class: past ? "warn" : null }, `Turn ${view.turn}`, limit || null),
    step("]", 1, "The turn after", past),
  );
  refill(document.getElementById("totals"), view.empire && standing(desk));
}

function standing(desk) {
  const { empire, planets, ships } = desk.view;
  const held = [counted(Object.keys(planets).length, "planet"), counted(Object.keys(ships).length, "ship")];
  return [banner(desk, empire.race), html("small", {}, held.join(" · "))];
}
