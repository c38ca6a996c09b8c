/** The guide to the first five turns. It shows the first lesson that is due, and points at its control. */

import { button, html } from "../../matches/drawing.js";
import { layers, setLayer } from "../map/layers.js";
import { patch } from "../redrawing.js";
import { isSame } from "../things.js";
import { LAST_TURN, lessonsFor } from "./lessons.js";

const KEY = `doorkeep-lurkers-lessons ${location.pathname}`;

export class Coach {
  #element = document.getElementById("coach");
  #passed = new Set(JSON.parse(sessionStorage.getItem(KEY)));
  #desk;
  #map;
  #lesson;

  /** @param {import("../desk.js").Desk} desk @param {import("../map/map.js").StarMap} map */
  constructor(desk, map) {
    this.#desk = desk;
    this.#map = map;
  }

  /** After everything else, whose controls it marks. */
  draw() {
    const desk = this.#desk;
    if (!desk.errand) this.#lesson = this.#due(); // on an errand, the next would be taken for a part of it
    const lesson = layers.coach ? this.#lesson : undefined;
    const control = this.#controlOf(lesson);
    for (const marked of document.querySelectorAll(".coached")) marked.classList.remove("coached");
    control?.classList.add("coached");
    this.#map.beacon = control || desk.errand ? lesson?.beacon : undefined;
    this.#element.hidden = !lesson;
    if (lesson) patch(this.#element, this.#words(lesson), this.#buttons(lesson));
  }

  #due() {
    const desk = this.#desk;
    if (!desk.canOrder || desk.moment.is_ready) return undefined;
    return lessonsFor(desk).find((each) => !this.#passed.has(this.#keyOf(each)));
  }

  #keyOf({ id }) {
    return `${this.#desk.view.turn} ${id}`;
  }

  #controlOf(lesson) {
    const isAtHand = lesson?.control && (!lesson.thing || isSame(lesson.thing, this.#desk.selected));
    return isAtHand ? document.getElementById(lesson.control) : null;
  }

  #words({ title, words }) {
    const turn = html("span", { class: "dim" }, `Guide ${this.#desk.view.turn}/${LAST_TURN} `);
    return html("p", { "aria-live": "polite" }, turn, html("strong", {}, title), " ", words);
  }

  #buttons(lesson) {
    const show = { id: "coach-show", onclick: () => this.#show(lesson) };
    const pass = { id: "coach-pass", onclick: () => this.#pass(lesson) };
    const hide = {
      id: "coach-hide",
      title: "The map's Show list brings it back",
      onclick: () => this.#hide(),
    };
    return html(
      "div",
      { class: "coach-buttons" },
      lesson.thing && button("Sho<w> me", show),
      lesson.control !== "ready" && button(lesson.thing ? "Skip <Q>" : "Go on <Q>", pass),
      button("Hide", hide),
    );
  }

  #show(lesson) {
    this.#desk.select(lesson.thing, { centre: true, page: lesson.page });
    const sight = lesson.beacon ? this.#map.element : this.#controlOf(lesson);
    sight?.scrollIntoView({ block: "nearest" });
  }

  #pass(lesson) {
    this.#passed.add(this.#keyOf(lesson));
    sessionStorage.setItem(KEY, JSON.stringify([...this.#passed]));
    this.#desk.redraw();
  }

  #hide() {
    setLayer("coach", false);
    this.#desk.redraw();
  }
}
