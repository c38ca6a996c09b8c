/** A mode says what the screen offers, and what a click or key does. This one only looks on. */

import { html } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { mark } from "../map/marks.js";
import { aside, profile, weaponLine } from "../panels/parts.js";
import { DRAW_IS_NEAR } from "../panels/phases.js";
import { news, traces } from "../story/news.js";

const DOINGS = { move: "are moving", attack: "are attacking", grow: "are growing" };

/** @typedef {import("../map/map.js").Spot} Spot */

export class Mode {
  /** @type {string[]} */
  selected = [];
  /** @type {Spot | undefined} where the arrow keys have got to */
  cursor;
  /** Why the player should think again, if they should. */
  warning = "";
  isRetired = false;
  /** It is sending a long run of actions, which need not be drawn one by one. */
  isHurrying = false;

  /** @param {import("../screen.js").Screen} screen */
  constructor(screen) {
    this.screen = screen;
    this.table = screen.table;
    this.lore = screen.lore;
  }

  get view() {
    return this.screen.picture;
  }

  creature(who) {
    return this.lore.creature(this.view, who);
  }

  begin() {}

  retire() {
    this.isRetired = true;
  }

  forgetTheDead() {
    this.selected = this.selected.filter((who) => this.creature(who));
  }

  /** @param {Spot} spot clicked on the map */
  pick({ room, who }) {
    this.selected = who && !this.selected.includes(who) ? [who] : [];
    this.cursor = undefined;
    if (!who) this.screen.map.reveal(room);
    this.screen.show();
  }

  /** Somebody is chosen in the roster. */
  call(who) {
    const { room } = this.creature(who);
    this.screen.map.centreOn(room);
    this.pick({ room, who });
  }

  steer(across, down) {
    const from = this.cursor?.room ?? this.creature(this.selected[0])?.room;
    const middle = Math.ceil((this.lore.scenery.spaces.length - this.lore.scenery.columns) / 2);
    this.cursor = { room: from ? this.lore.beside(from, across, down) : middle };
    this.warning = "";
    this.screen.map.reveal(this.cursor.room);
    this.screen.show();
  }

  /** @returns {import("../map/tokens.js").Standing} */
  standingOf(who) {
    return Object.hasOwn(this.view.orders, who) ? "ordered" : "";
  }

  /** @param {Spot} [spot] under the pointer or the cursor */
  marks(spot) {
    return [
      ...(this.view.phase.endsWith("move") ? this.#threats() : []),
      ...(this.selected.length ? [] : this.traces()),
      ...this.view.full.map((room) => mark("room", "full", room)),
      ...this.selected.map((who) => mark("ring", "selected", who)),
      ...(spot ? [spot.who ? mark("ring", "pointed", spot.who) : mark("room", "pointed", spot.room)] : []),
    ];
  }

  traces() {
    return traces(this.lore, this.screen.chronicle.recent);
  }

  /** @param {Spot} [spot] */
  prompt(spot) {
    if (spot) return this.lore.describe(this.view, spot);
    const { acting, phase } = this.view;
    return acting ? `The ${acting} ${DOINGS[phase.split("-")[1]]}.` : "The game is over.";
  }

  /** @returns {{title: string, body: any}} */
  card() {
    const creature = this.creature(this.selected[0]);
    if (creature) return { title: creature.name, body: this.profile(creature) };
    const body = this.news();
    return {
      title: this.lore.scenery.castle,
      body: body.length ? body : aside("Pick anybody to see their figures."),
    };
  }

  buttons() {
    return [];
  }

  profile(creature, ...more) {
    const { lore, view } = this;
    const carried = creature.weapon && weaponLine(lore, lore.weapon(view, creature.weapon));
    return profile(lore, creature, carried, more, aside(lore.role(creature)));
  }

  news() {
    const { draw_in, acting } = this.view;
    const warning = `It will be a draw in ${counted(draw_in, "turn")}. Force a fight.`;
    const lines = news(this.lore, this.screen.chronicle.recent);
    return acting && draw_in <= DRAW_IS_NEAR ? [html("p", { class: "warn" }, warning), ...lines] : lines;
  }

  #threats() {
    return [
      ...this.view.threat.map((room) => mark("room", "threat", room)),
      ...this.view.growing_threat.map((room) => mark("room", "threat later", room)),
    ];
  }
}
