/** The Lurkers screen: a star map, a side column and sheets round one desk. */

import { sitDown } from "../matches/table.js";
import { Desk } from "./desk.js";
import { drawTools, takeHelm } from "./map/helm.js";
import { StarMap } from "./map/map.js";
import { locate } from "./things.js";
import { drawCalendar } from "./turn/calendar.js";

sitDown((table) => {
  const desk = new Desk(table);
  return {
    draw(moment) {
      const before = desk.moment;
      desk.moment = moment;
      if (!before) layOut(desk);
      else if (moment.view.turn !== before.view.turn) desk.beginTurn();
      desk.redraw();
    },
    async animate() {}, // a turn's news is in its reports
    recount() {},
  };
});

/** @param {Desk} desk */
async function layOut(desk) {
  const map = new StarMap(desk);
  const pointing = takeHelm(desk, map);
  for (const draw of [drawCalendar, drawTools, () => map.draw()]) desk.on("draw", () => draw(desk));
  desk.select(homeOf(desk.view));
  if (desk.selected) map.closeIn(locate(desk.view, desk.selected));
  else map.showAll();
  (await import("./furniture.js")).furnish(desk, map, pointing);
  document.getElementById("side").ariaBusy = null;
}

/** @returns {import("./desk.js").Thing | undefined} */
function homeOf({ empire, planets }) {
  const home = planets[empire?.homeworld] ?? Object.values(planets)[0];
  return home && { kind: "planet", id: home.id };
}
