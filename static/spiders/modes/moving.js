/** A move phase: pick somebody, or a whole room, and then where they go. */

import { button } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { sentences } from "../lore.js";
import { mark } from "../map/marks.js";
import { route } from "../map/routes.js";
import { deed } from "../panels/parts.js";
import { Acting } from "./acting.js";
import { Advice } from "./advice.js";
import { moveCard } from "./move-card.js";

const IS_TOUCHED = matchMedia("(pointer: coarse)");
const BY_TOUCH = "Tap a lit room, or any other for a standing order.";
const BY_KEY = "Pick a room by click or arrow keys. Esc deselects.";

export class Moving extends Acting {
  advice = new Advice(this);
  /** The selected person is choosing whom to trade with. */
  isTrading = false;

  /** What the first of the selection may do, if they have moves left. */
  get mover() {
    return this.view.moving.movers[this.selected[0]];
  }

  /** A map that is zoomed in opens on somebody in danger. */
  begin() {
    super.begin();
    const rooms = this.waiting().map((who) => this.creature(who).room);
    const room = rooms.find((each) => this.view.threat.includes(each)) ?? rooms[0];
    if (room) this.screen.map.reveal(room);
  }

  select(party, cursor) {
    this.isTrading = false;
    super.select(party, cursor);
  }

  standingOf(who) {
    if (!this.isFriend(who) || !this.creature(who).move) return "";
    return super.standingOf(who) || (this.view.moving.movers[who] ? "ready" : "spent");
  }

  /** Everybody in a room who can still move, or else everybody there who ever can. */
  company(room) {
    const all = this.lore.occupants(this.view, room).filter((who) => this.standingOf(who));
    const movers = all.filter((who) => this.view.moving.movers[who]);
    return movers.length ? movers : all;
  }

  pick(spot, isByKey = false) {
    const { room, who } = spot;
    if (this.isTrading && this.mover?.partners?.includes(who)) this.trade(who);
    else if (this.#selects(spot)) this.select(this.selected.join() === who ? [] : [who]);
    else if (!this.selected.length) this.select(this.company(room), isByKey ? spot : undefined);
    else if (room !== this.#home) this.#go(room, isByKey);
    else if (isByKey) this.#next(this.ahead(), true);
    else this.select([]);
    this.screen.show();
  }

  call(who) {
    if (!this.isFriend(who)) return this.screen.map.centreOn(this.creature(who).room);
    if (!this.isTrading && this.selected.join() !== who) this.select([]);
    return super.call(who);
  }

  trade(partner) {
    this.isTrading = false;
    this.act({ do: "trade", who: this.selected[0], partner });
  }

  cancel() {
    this.select(this.isTrading ? this.selected : []);
  }

  async changed() {
    if (this.advice.steps && !this.isRetired) await this.advice.fetch();
    await super.changed();
  }

  slip() {
    const { can_undo } = this.screen.moment;
    const hasMoved = Object.keys(this.friends).some(
      (who) => this.creature(who).moves < this.creature(who).move,
    );
    const isIdle = !can_undo && !hasMoved && !Object.keys(this.view.orders).length;
    return isIdle ? "Nobody has moved yet. Press Done again to stand fast." : "";
  }

  marks(spot) {
    const isGoing = this.#isDestination(spot);
    const way = isGoing && (spot.room in this.#reach() ? "walk" : "order");
    const partners = this.isTrading ? (this.mover?.partners ?? []) : [];
    return [
      ...Object.keys(this.#reach()).map((room) => mark("room", "reach", Number(room))),
      ...super.marks(isGoing ? { room: spot.room } : spot),
      ...this.#orderMarks(),
      ...this.advice.marks(this.selected),
      ...partners.map((who) => mark("ring", "target", who)),
      ...(way ? [mark("arrow", way, this.route(this.selected[0], spot.room))] : []),
    ];
  }

  route(from, to) {
    return route(this.lore, this.view, from, to);
  }

  traces() {
    return this.screen.moment.can_undo || this.advice.steps ? [] : super.traces();
  }

  prompt(spot) {
    if (this.warning) return this.warning;
    if (this.isHurrying) return "On their way…";
    if (this.isTrading) return "Trade with whom?";
    if (this.#isDestination(spot)) {
      return this.#preview(spot.room);
    }
    const isAtHome = this.selected.length > 0 && (!spot || this.cursor || this.selected.includes(spot.who));
    if (isAtHome) return this.advice.words(this.selected) ?? (IS_TOUCHED.matches ? BY_TOUCH : BY_KEY);
    if (spot) return super.prompt(spot);
    const orders = Object.keys(this.view.orders).length;
    return sentences(
      `${this.waiting().length} still to move.`,
      orders && `${counted(orders, "standing order")}.`,
    );
  }

  card() {
    return moveCard(this);
  }

  buttons() {
    const next = this.handler(({ detail }) => this.#next([...this.ahead(), ...this.waiting()], !detail));
    const word = !this.selected.length ? "Select" : this.cursor?.room === this.#home ? "Stay" : "Go";
    return [
      this.undoButton(),
      deed("<N>ext", next, !this.waiting().length && "Everybody has moved, or has an order."),
      !this.table.isChallenge &&
        button("<H>int", {
          "aria-pressed": String(Boolean(this.advice.steps)),
          onclick: () => this.#toggleHint(),
        }),
      this.closingButtons(word),
    ];
  }

  /** @param {string[]} [party] everybody, if left out */
  followAdvice(party) {
    this.select([]);
    this.queue(async () => {
      const steps = party ? this.advice.stepsOf(party) : this.advice.steps;
      this.advice.steps = undefined;
      this.screen.show();
      await this.take(steps ?? []);
      const isCutShort = !this.screen.moment.can_undo; // by a bonfire's dice
      if (party || isCutShort) this.advice.steps = [];
      await this.changed();
    });
  }

  #toggleHint() {
    this.select(this.selected, this.cursor);
    this.queue(async () => {
      this.advice.steps = this.advice.steps ? undefined : [];
      await this.changed();
    });
  }

  get #home() {
    return this.creature(this.selected[0])?.room;
  }

  /** While somebody is being sent, a friend in another room who has finished counts as floor. */
  #selects({ room, who }) {
    const standing = who && this.standingOf(who);
    return Boolean(standing) && (standing !== "spent" || !this.selected.length || room === this.#home);
  }

  #isDestination(spot) {
    return spot && this.selected.length > 0 && !this.#selects(spot) && spot.room !== this.#home;
  }

  /** The rooms that all of the selection can walk to, and the moves that the first would have left. */
  #reach() {
    const { movers, reaches } = this.view.moving;
    const [first = {}, ...others] = this.selected.map((who) => reaches[movers[who]?.reach] ?? {});
    return Object.fromEntries(Object.entries(first).filter(([room]) => others.every((each) => room in each)));
  }

  /** Somebody who comes to a weapon with a move in hand stays selected, so as to grab it. */
  #go(to, isByKey) {
    const [party, left] = [this.selected, this.#reach()[to]];
    const isWalk = party.length === 1 && left !== undefined;
    this.act(isWalk ? { do: "walk", who: party[0], to } : { do: "send", who: party, to, standing: true });
    const mayGrab = isWalk && left && this.lore.space(to).weapon && this.view.acting === "people";
    if (mayGrab) this.cursor = isByKey ? { room: to } : undefined;
    else this.#next(isByKey ? this.ahead().filter((who) => !party.includes(who)) : [], isByKey);
  }

  #next([who], isByKey) {
    this.select(who ? [who] : [], who && isByKey ? { room: this.creature(who).room } : undefined);
  }

  #preview(room) {
    const { view, lore } = this;
    const [left, place] = [this.#reach()[room], lore.place(room)];
    const going = left === undefined ? `Standing order: head for ${place}.` : `Walk to ${place}.`;
    const weapon =
      view.acting === "people" && lore.space(room).weapon && lore.weapon(view, lore.space(room).weapon);
    return sentences(
      going,
      view.full.includes(room) && "It is full.",
      weapon?.left &&
        `${weapon.name}${left === 0 ? ", but no move left to grab it" : ` (${weapon.effect.name})`}.`,
      view.fires.includes(room) && "The bonfire ends the move.",
      view.threat.includes(room) && "The enemy can strike there.",
      view.growing_threat.includes(room) && "Spiders that grow can strike there.",
    );
  }

  /** Those who go from one room to another share an arrow, unless they are selected. */
  #orderMarks() {
    const orders = Object.entries(this.view.orders);
    const shared = new Map(orders.map(([who, to]) => [`${this.creature(who).room} ${to}`, [who, to]]));
    const chosen = orders.filter(([who]) => this.selected.includes(who));
    const bound = Map.groupBy(orders, ([, to]) => to);
    return [
      ...[...shared.values()].map((way) => mark("arrow", "order faint", this.route(...way))),
      ...chosen.map((way) => mark("arrow", "order", this.route(...way))),
      ...[...bound].map(([to, party]) => mark("note", "order", to, `${party.length} coming`)),
    ];
  }
}
