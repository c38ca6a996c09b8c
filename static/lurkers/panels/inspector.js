/** The side column: whatever is selected, a page at a time. */

import { button, html } from "../../matches/drawing.js";
import { nameOf } from "../names.js";
import { patch } from "../redrawing.js";
import { Cargo } from "./cargo.js";
import { colonyPage } from "./colony.js";
import { courseOf } from "./course.js";
import { legend } from "./legend.js";
import { missionPage } from "./mission.js";
import { neighbours } from "./neighbours.js";
import { routePage } from "./route.js";
import { Shipyard } from "./shipyard.js";
import { sightingPage } from "./sightings.js";
import { starbasePage } from "./starbase.js";

/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Desk} desk @returns {import("../desk.js").Panel} */
export function makeInspector(desk) {
  return new Inspector(desk);
}

class Inspector {
  element = html("section", { id: "inspector", class: "panel inspector", "aria-labelledby": "inspected" });
  #desk;
  #page = "";
  #shipyard;
  #cargo;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#shipyard = new Shipyard(desk);
    this.#cargo = new Cargo(desk);
    desk.on("select", (page) => {
      this.#page = page ?? "";
      this.element.parentElement.scrollTop = 0;
      const isScrolledPast = this.element.getBoundingClientRect().top < 0; // on a phone
      if (isScrolledPast) this.element.parentElement.scrollIntoView({ block: "start" });
    });
    freeKeysAfterChoosing(this.element);
  }

  draw() {
    const desk = this.#desk;
    const { selected } = desk;
    if (!selected) return patch(this.element, title("The cluster"), legend(desk));
    const pages = this.#pages();
    const shown = this.#page in pages ? this.#page : Object.keys(pages)[0];
    const forecast = desk.view[`${selected.kind}_forecasts`]?.[selected.id];
    const frame = {
      id: `page-${selected.kind}-${selected.id}-${shown}`,
      disabled: forecast && !desk.canOrder,
    };
    patch(
      this.element,
      titleOf(nameOf(desk, selected), selected.id),
      neighbours(desk),
      Object.keys(pages).length > 1 && this.#tabs(Object.keys(pages), shown),
      html("fieldset", frame, pages[shown]()),
      html(
        "ul",
        { class: "cautions", "aria-live": "polite" },
        forecast?.warnings.map((each) => html("li", {}, each)),
      ),
    );
  }

  /** @returns {Record<string, () => any>} by title */
  #pages() {
    const desk = this.#desk;
    const { kind, id } = desk.selected;
    if (kind === "ship") return this.#shipPages(desk.view.ships[id]);
    const planet = kind === "planet" && desk.view.planets[id];
    if (!planet) return { Sighting: () => sightingPage(desk) };
    const Colony = () => colonyPage(desk, planet);
    if (!planet.base) return { Colony };
    return {
      Colony,
      Starbase: () => starbasePage(desk, planet),
      Shipyard: () => this.#shipyard.page(planet),
    };
  }

  #shipPages(ship) {
    const desk = this.#desk;
    return {
      Helm: () => [courseOf(desk, ship), this.#cargo.section(ship)],
      Mission: () => missionPage(desk, ship),
      Route: () => routePage(desk, ship),
    };
  }

  #tabs(names, shown) {
    const tab = (name, nth) => {
      const onclick = () => {
        this.#page = name;
        this.#desk.redraw();
      };
      const id = `show-${name.toLowerCase()}`;
      return button(`<${nth + 1}> ${name}`, { id, "aria-current": name === shown && "page", onclick });
    };
    return html("nav", { class: "pages", "aria-label": "Pages" }, names.map(tab));
  }
}

function titleOf(name, id) {
  return title(name, !name.endsWith(` ${id}`) && html("span", { class: "dim" }, ` #${id}`));
}

function title(...words) {
  return html("h2", { id: "inspected", class: "panel-title" }, words);
}

/** A list or a box that was clicked gives up the focus, or it would take the next hotkey as a choice. */
function freeKeysAfterChoosing(element) {
  let isByPointer = false;
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, () => {
      isByPointer = type === "pointerdown";
    });
  }
  element.addEventListener("change", ({ target }) => isByPointer && target.blur());
}
