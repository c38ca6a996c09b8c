/** The sheets, one of which may be open, and their tabs. */

import { button, html } from "../../matches/drawing.js";
import { makeLists } from "../lists/lists.js";
import { refill } from "../redrawing.js";
import { showTracker } from "../tracker/tracker.js";
import { countEnvoys, makeDiplomacy } from "./diplomacy.js";
import { countReports, makeReports } from "./reports.js";
import { makeScores } from "./scores.js";

/** A slim one stands beside the map. A spectator may open a public one. */
const SHEETS = {
  reports: { title: "Reports", tab: "R<e>ports", make: makeReports, isSlim: true, count: countReports },
  lists: { title: "Lists", tab: "L<i>sts", make: makeLists },
  scores: { title: "Scores", tab: "<S>cores", make: makeScores, isPublic: true },
  diplomacy: { title: "Diplomacy", tab: "<D>iplomacy", make: makeDiplomacy, count: countEnvoys },
};

export class Sheets {
  /** @type {keyof SHEETS | null} */
  shown = null;
  #desk;
  #made = {};
  #turn = 0; // the latest whose reports have been offered
  #frame = document.getElementById("sheet");
  #body = document.getElementById("sheet-body");
  #title = document.getElementById("sheet-title");

  /** @param {import("../desk.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    desk.on("open", (name) => this.#open(name));
    desk.on("select", () => this.#hidesSide() && this.#open(null));
    document.getElementById("close-sheet").onclick = () => this.#open(null);
  }

  draw() {
    this.#offerReports();
    const { empire, tidings } = this.#desk.view;
    const tabs = Object.entries(SHEETS).filter(([, { isPublic }]) => empire || isPublic);
    refill(
      document.getElementById("tabs"),
      tabs.map(([name, sheet]) => this.#tab(name, sheet)),
      empire && tidings && button("Lurkers", { id: "tab-tracker", onclick: () => showTracker(this.#desk) }),
    );
    this.#made[this.shown]?.draw();
  }

  /** Once a turn, and not to a player who comes back to orders that are already begun. */
  #offerReports() {
    const { view, can_undo, is_ready } = this.#desk.moment;
    if (view.turn === this.#turn) return;
    this.#turn = view.turn;
    if (view.empire?.reports.length && !can_undo && !is_ready) this.#open("reports");
  }

  #tab(name, { tab, count }) {
    const isShown = name === this.shown;
    const news = count?.(this.#desk);
    const onclick = () => {
      this.#open(isShown ? null : name);
      if (isShown) return;
      this.#title.focus();
      if (this.#hidesSide()) this.#frame.scrollIntoView({ block: "start" });
    };
    const attributes = { id: `tab-${name}`, "aria-expanded": String(isShown), onclick };
    return button(tab, attributes, news ? html("span", { class: "gold" }, ` ${news}`) : null);
  }

  #open(name) {
    this.shown = name;
    this.#frame.hidden = !name;
    if (name) {
      const { title, make, isSlim = false } = SHEETS[name];
      this.#made[name] ??= make(this.#desk);
      this.#title.textContent = title;
      this.#frame.classList.toggle("slim", isSlim);
      this.#body.replaceChildren(this.#made[name].element);
      this.#body.scrollTop = 0;
    }
    this.#desk.redraw();
  }

  #hidesSide() {
    return !document.getElementById("side").offsetParent;
  }
}
