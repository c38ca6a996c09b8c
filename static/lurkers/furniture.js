/** All that stands round the map. It is half of the screen's code, so the map does not wait for it. */

import { Coach } from "./coach/coach.js";
import { makeInspector } from "./panels/inspector.js";
import { Sheets } from "./sheets/sheets.js";
import { makeTracker } from "./tracker/tracker.js";
import { Actions } from "./turn/actions.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./map/map.js").StarMap} map
 * @param {import("./map/pointing.js").Pointing} pointing
 */
export function furnish(desk, map, pointing) {
  const sheets = new Sheets(desk);
  const side = [makeInspector(desk), makeTracker(desk)];
  document.getElementById("side").append(...side.map(({ element }) => element));
  const parts = [sheets, new Actions(desk, pointing, sheets), ...side, new Coach(desk, map)];
  for (const part of parts) desk.on("draw", () => part.draw());
  desk.redraw();
}
