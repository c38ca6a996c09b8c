/** Joins the map to the desk: its tools, and the errands that panels and buttons start. */

import { isSame, locate } from "../things.js";
import { picking, Ruler } from "./errands.js";
import { offerLayers } from "./layers.js";
import { writeNote } from "./notes.js";
import { Plotting } from "./plotting.js";
import { Pointing } from "./pointing.js";
import { sceneOf } from "./scene.js";
import { offerSearch } from "./search.js";

const ZOOM_STEP = 1.5;

/**
 * @param {import("../desk.js").Desk} desk
 * @param {import("./map.js").StarMap} map
 * @returns {Pointing}
 */
export function takeHelm(desk, map) {
  const pointing = new Pointing(desk, map);
  const finish = () => pointing.begin(null);
  const refresh = () => (pointing.isHeld ? desk.redraw() : map.repaint());
  let subject;

  desk.on("pick", (wanted) => pointing.begin(picking(desk, wanted, finish)));
  desk.on("plot", () => {
    if (desk.canOrder && desk.selected?.kind === "ship")
      pointing.begin(new Plotting(desk, { finish, refresh }));
  });
  desk.on("select", () => {
    if (desk.errand && !isSame(subject, desk.selected)) finish();
    subject = desk.selected;
  });
  offerSearch(desk, (thing) => {
    if (!desk.errand) return desk.select(thing, { centre: true });
    const { x, y } = locate(desk.view, thing);
    pointing.hold({ x, y, things: [thing] });
  });
  desk.on("draw", () => {
    const isStale = !desk.canOrder || (subject && !desk.selected);
    if (desk.errand && !desk.errand.isHarmless && isStale) finish();
  });
  offerLayers(() => {
    map.scene = sceneOf(desk);
    desk.redraw();
  });
  offerTools(desk, map, pointing);
  return pointing;
}

function offerTools(desk, map, pointing) {
  const selectedPlace = () => desk.selected && locate(desk.view, desk.selected);
  const tools = {
    ruler: () => pointing.begin(desk.errand instanceof Ruler ? null : new Ruler(selectedPlace())),
    note: () => writeNote(desk, map),
    all: () => map.showAll(),
    out: () => map.camera.zoomBy(1 / ZOOM_STEP),
    in: () => map.camera.zoomBy(ZOOM_STEP),
  };
  for (const tool of document.querySelectorAll("[data-tool]")) tool.onclick = tools[tool.dataset.tool];
}

/** @param {import("../desk.js").Desk} desk */
export function drawTools({ errand, canOrder }) {
  document.querySelector("[data-tool=ruler]").ariaPressed = String(errand instanceof Ruler);
  document.querySelector("[data-tool=note]").hidden = !canOrder;
  document.getElementById("map").classList.toggle("on-errand", Boolean(errand));
}
