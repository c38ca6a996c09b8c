/** The Lurkers screen: a star map, a side column and sheets round one desk. */

import { sitDown } from "../matches/table.js";
import { Desk } from "./desk.js";

sitDown((table) => {
  const desk = new Desk(table);
  return {
    draw(moment) {
      const isFirst = !desk.moment;
      desk.moment = moment;
      if (isFirst) desk.select({ kind: "planet", id: moment.view.empire?.homeworld });
      desk.redraw();
    },
    async animate() {},
    recount() {},
  };
});
