/** The sheets, one of which may be open, and their tabs. */

import { button, html } from "../../matches/drawing.js";
import { makeLists } from "../panels/lists.js";
import { refill } from "../redrawing.js";

/** A slim one stands beside the map. One without a tab is opened only by the game. */
const SHEETS = {
  lists: { title: "Lists", tab: "L<i>sts", make: makeLists },
};

export class Sheets {
  /** @type {keyof SHEETS | null} */
  shown = null;
  #desk;
  #made = {};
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
    const { empire } = this.#desk.view;
    const tabs = Object.entries(SHEETS).filter(([, { tab, isPublic }]) => tab && (empire || isPublic));
    refill(
      document.getElementById("tabs"),
      tabs.map(([name, sheet]) => this.#tab(name, sheet)),
    );
    this.#made[this.shown]?.draw();
  }

  #tab(name, { tab, count }) {
    const isShown = name === this.shown;
    const news = count?.(this.#desk);
    const onclick = () => {
      this.#open(isShown ? null : name);
      if (!isShown) this.#title.focus();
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
