/**
 * What every panel is given: the view being shown, the selection, and the ways to give orders.
 *
 * A panel is `{element, draw()}`. Its element is mounted once, and `draw` is called while it shows, after every
 * change of view or selection.
 * - The side column is 380 px wide and scrolls. It holds the inspector, and under it the Lurkers' tracker. Each
 *   brings its own `.panel` frames. On a phone it lies under the map, 344 px wide.
 * - A sheet shares the map's room, one at a time, and has a frame, a title and a Close button already. A wide
 *   one is about 860 by 380 px and scrolls both ways. On a phone it takes the side column's place, and a
 *   selection closes it.
 * - The page and the shell keep the keys C, D, E, I, M, N, O, P, S, U, X, Z, Enter, Esc, the arrows and / + - [ ].
 *   The inspector has A, B, F, G, H, J, K, L, T, Y, 1, 2 and 3, and the guide to the first turns Q and W.
 */

/**
 * @typedef {{kind: "planet" | "ship" | "contact" | "field", id: number}} Thing a ship is the player's own, and
 *   a contact is anybody else's; a planet or a field may be either
 * @typedef {{x: number, y: number}} Point
 * @typedef {{element: Element, draw: () => void}} Panel
 */

import { locate } from "./things.js";

export class Desk extends EventTarget {
  /** @type {import("../matches/table.js").Moment} always the present */
  moment;
  /** @type {Thing | null} it is always in `view`, so that a panel need not check */
  selected = null;
  /** @type {any} the view of an earlier turn, while that is being shown */
  past = null;
  /** @type {import("./map/errands.js").Errand | null} what a click on the map is for, if not to select */
  errand = null;
  #recalls = 0;

  /** @param {import("../matches/drafts.js").DraftTable} table */
  constructor(table) {
    super();
    this.table = table;
    this.content = table.scenery;
  }

  /** The one being shown: present or past. A spectator's has no `empire`. */
  get view() {
    return this.past ?? this.moment.view;
  }

  /** Not in the past, nor for a spectator, nor while the host runs. */
  get canOrder() {
    return Boolean(!this.past && this.view.empire && this.moment.can_act && !this.moment.is_hosting);
  }

  /** No order will ever change what is shown. */
  get isHistory() {
    return Boolean(this.past || this.view.ending || this.moment.outcome);
  }

  /** @param {Thing | null} thing @param {{centre?: boolean, page?: string}} how `page` is the inspector's */
  select(thing, { centre = false, page } = {}) {
    this.selected = thing && locate(this.view, thing) ? { kind: thing.kind, id: Number(thing.id) } : null;
    this.#announce("select", page);
    if (centre && this.selected) this.centreOn(locate(this.view, thing));
    this.redraw();
  }

  /** @param {Point} point */
  centreOn(point) {
    this.#announce("centre", point);
  }

  /**
   * Saves orders as one batch, which Undo takes back. The page shows a refusal.
   * @param {object[] | ((moment: any) => object[] | undefined)} orders
   * @returns {Promise<boolean>}
   */
  async order(orders) {
    if (this.canOrder) return this.table.order(orders);
    this.table.tell(this.past ? "That turn is over. Go back to the present." : "Orders are closed.");
    return false;
  }

  /** @param {(view: any) => object[]} choose once earlier orders are in; never, if the host runs first */
  orderBy(choose) {
    const { turn } = this.view;
    return this.order(({ view }) => (view.turn === turn ? choose(view) : undefined));
  }

  /**
   * Asks the player to click on the map. A point snaps to a planet nearby.
   * @param {{prompt: string, kind: "point" | "planet" | "ship"}} wanted
   * @returns {Promise<Point | (Thing & Point) | null>} exactly `{x, y}` for a point; a ship may be a contact;
   *   null if the player gave up
   */
  pick({ prompt, kind }) {
    return new Promise((settle) => this.#announce("pick", { prompt, kind, settle }));
  }

  /** Starts setting the selected ship's waypoints. The action bar has a button for it too, with the key P. */
  plot() {
    this.#announce("plot");
  }

  /** @param {number | null} turn to be shown as it began; null, or the latest, for the present */
  async recall(turn) {
    const asked = ++this.#recalls;
    try {
      const past = turn && turn < this.moment.view.turn ? await this.#viewOf(turn) : null;
      if (asked === this.#recalls) this.past = past;
    } catch {
      this.table.tell("That turn could not be fetched. Try again.");
    }
    this.redraw();
  }

  /** The host has run, or a replay has moved. */
  beginTurn() {
    this.#recalls += 1;
    this.past = null;
    this.#announce("turn");
  }

  /** @param {"reports" | "lists" | "scores" | "diplomacy" | null} sheet */
  open(sheet) {
    this.#announce("open", sheet);
  }

  /** @param {string | null} owner @returns {string} a CSS class, which sets `color` and `--owner` */
  classOf(owner) {
    if (!owner) return "owner-none";
    if (owner === this.view.empire?.race) return "owner-own";
    return this.content.races[owner].is_playable ? `owner-${this.view.numbers[owner]}` : "owner-lurkers";
  }

  /** @param {string | null} owner @returns {string} for a canvas */
  colourOf(owner) {
    return getComputedStyle(document.getElementById("lurkers")).getPropertyValue(`--${this.classOf(owner)}`);
  }

  /** Draws everything that shows. */
  redraw() {
    if (this.selected && !locate(this.view, this.selected)) this.selected = null;
    this.#announce("draw");
  }

  /** @param {string} type @param {(detail: any) => void} listener */
  on(type, listener) {
    this.addEventListener(type, ({ detail }) => listener(detail));
  }

  /** A match that goes on from a save counts its turns from there, and has no record of earlier ones. */
  async #viewOf(turn) {
    const first = (await this.table.pastView(1)).turn;
    if (turn >= first) return this.table.pastView(turn - first + 1);
    this.table.tell(`This game was taken up in turn ${first}, and has no record of earlier ones.`);
    return this.past;
  }

  #announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
