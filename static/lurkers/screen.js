/** The Lurkers screen: a star map, a side column and sheets round one desk. */

import { sitDown } from "../matches/table.js";
import { Coach } from "./coach/coach.js";
import { Desk } from "./desk.js";
import { drawTools, takeHelm } from "./map/helm.js";
import { StarMap } from "./map/map.js";
import { makeInspector } from "./panels/inspector.js";
import { Sheets } from "./sheets/sheets.js";
import { locate } from "./things.js";
import { makeTracker } from "./tracker/tracker.js";
import { Actions } from "./turn/actions.js";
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
function layOut(desk) {
  const map = new StarMap(desk);
  const pointing = takeHelm(desk, map);
  const sheets = new Sheets(desk);
  const side = [makeInspector(desk), makeTracker(desk)];
  document.getElementById("side").append(...side.map(({ element }) => element));
  const shell = { draw: () => [drawCalendar, drawTools].map((draw) => draw(desk)) };
  const parts = [shell, map, sheets, new Actions(desk, pointing, sheets), ...side, new Coach(desk, map)];
  for (const part of parts) desk.on("draw", () => part.draw());
  desk.select(homeOf(desk.view));
  if (desk.selected) map.closeIn(locate(desk.view, desk.selected));
  else map.showAll();
}

/** @returns {import("./desk.js").Thing | undefined} */
function homeOf({ empire, planets }) {
  const home = planets[empire?.homeworld] ?? Object.values(planets)[0];
  return home && { kind: "planet", id: home.id };
}
