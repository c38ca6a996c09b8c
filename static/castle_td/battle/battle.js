/** The battle as it is shown: a view from the server, kept up to date by events. */

import { CHANGES } from "./events.js";
import { between, clamp, distance, isSame, middleOf, pointAlong, scatter, THOUSANDTHS } from "./squares.js";

const JOSTLE = 0.36; // how widely a crowd spreads over the road, in squares
const LEAP_HEIGHT = 1.4;

export class Battle {
  /** All of the view but its units and flights. */
  view;
  /** The tick that is shown, with its fraction. */
  now = 0;
  /** @type {Map<number, any>} */
  defenders = new Map();
  /** @type {Map<number, any>} each was `at` its distance at the tick `since` */
  enemies = new Map();
  flights = [];
  /** @type {string | null} the seat of whoever is looking */
  seat = null;
  /** @type {string | undefined} the seat that a spectator has picked */
  followed;
  /** @type {string[] | undefined} the seats whose players have the match open; unknown in a replay */
  present;
  #seats = [];
  /** Projectiles outlast those at either end. */
  #gone = new Map();

  constructor(scenery) {
    this.scenery = scenery;
  }

  /** @param {import("../../matches/table.js").Moment} moment */
  load({ view, seat, seats, outcome }) {
    const { defenders, enemies, flights, ...rest } = structuredClone(view);
    this.view = outcome ? { ...rest, phase: "over" } : rest;
    this.defenders = new Map(defenders.map((each) => [each.id, each]));
    this.enemies = new Map(enemies.map((each) => [each.id, { ...each, since: view.tick }]));
    this.flights = flights;
    this.seat = seat;
    this.#seats = seats;
    if (view.phase !== "fighting") this.#gone.clear();
  }

  apply(event) {
    CHANGES[event.type]?.(this, event);
  }

  windTo(now) {
    this.now = now;
    this.flights = this.flights.filter(({ lands }) => lands > now);
  }

  amend(id, changes) {
    Object.assign(this.unit(id) ?? {}, changes);
  }

  remove(id) {
    if (this.unit(id)) this.#gone.set(id, this.trace(id));
    this.defenders.delete(id);
    this.enemies.delete(id);
  }

  get isRunning() {
    return this.view.phase === "fighting" && !this.view.paused;
  }

  get isParty() {
    return Object.keys(this.view.players).length > 1;
  }

  /** The looker's purse and shop, or those of the player whom a spectator follows. */
  get player() {
    return this.view.players[this.seat ?? this.followed] ?? Object.values(this.view.players)[0];
  }

  /** The looker's own. */
  get netters() {
    const isNetter = (each) => each.seat === this.seat && this.cardOf(each).trick === "nets";
    return [...this.defenders.values()].filter(isNetter);
  }

  /** One of the looker's own that has an earthquake left. */
  get shaker() {
    const canQuake = (each) =>
      each.seat === this.seat && each.charges && this.cardOf(each).trick === "quakes";
    return [...this.defenders.values()].find(canQuake);
  }

  get netsLeft() {
    return this.netters.reduce((sum, { charges }) => sum + charges, 0);
  }

  /** The computer may have several seats, so it goes by their colours. */
  nameOf(seat) {
    return this.personIn(seat)?.name ?? this.scenery.seats[seat].name;
  }

  personIn(seat) {
    return this.#seats.find((each) => each.seat === seat && each.controller === "player");
  }

  isAway(seat) {
    return Boolean(this.present && this.personIn(seat)) && seat !== this.seat && !this.present.includes(seat);
  }

  unit(id) {
    return this.defenders.get(id) ?? this.enemies.get(id);
  }

  cardOf(unit) {
    return this.scenery[unit.square ? "defenders" : "enemies"][unit.kind];
  }

  offerOf({ seat, kind }) {
    return this.view.players[seat].shop.defenders[kind];
  }

  /** @returns {{point: import("./squares.js").Point, card: any} | undefined} even of one that has fallen */
  trace(id) {
    const unit = this.unit(id);
    return unit ? { point: this.pointOf(unit), card: this.cardOf(unit) } : this.#gone.get(id);
  }

  pointOf(unit) {
    if (unit.square) return middleOf(unit.square);
    const { road } = this.scenery.map;
    if (unit.leap) return this.#pointInLeap(unit);
    const [x, y] = pointAlong(road, unit.at + unit.pace * Math.max(0, this.now - unit.since));
    const spread = this.cardOf(unit).boss ? 0 : JOSTLE;
    return [x + (scatter(unit.id) - 0.5) * spread, y + (scatter(unit.id, 1) - 0.5) * spread];
  }

  /** @param {"netted" | "held" | "frozen" | "poisoned" | "wary"} status */
  suffers(enemy, status) {
    return enemy[status] > this.now;
  }

  defenderOn(square) {
    return [...this.defenders.values()].find((each) => isSame(each.square, square));
  }

  /** Those within a net's aim of the point, the nearest first. */
  enemiesNear(point, reach = this.scenery.aim / THOUSANDTHS) {
    return [...this.enemies.values()]
      .map((enemy) => ({ enemy, miss: distance(this.pointOf(enemy), point) }))
      .filter(({ miss }) => miss <= reach)
      .sort((one, other) => one.miss - other.miss)
      .map(({ enemy }) => enemy);
  }

  #pointInLeap({ at, leap: [left, lands, to] }) {
    const { road } = this.scenery.map;
    const share = clamp((this.now - left) / (lands - left), 0, 1);
    const [x, y] = between(pointAlong(road, at), pointAlong(road, to), share);
    return [x, y - Math.sin(share * Math.PI) * LEAP_HEIGHT];
  }
}
