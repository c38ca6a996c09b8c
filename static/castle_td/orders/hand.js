/** The player's hand: the tool in it, what it points at and has selected, and the orders that it gives. */

import { upgradeObstacle } from "./obstacles.js";
import { Building, Looking, Netting, Pinging, Selling } from "./tools.js";

const GRASP = 0.6; // how near an enemy must be to be the one pointed at, in squares
const REFUSAL_MS = 2500;
const EMPTY_HINT_MS = 4000;

/** @typedef {{unit?: number, kind?: string, track?: string, troop?: string, ally?: string}} Subject of a card */

export class Hand {
  /** @type {Looking} */
  tool;
  /** @type {import("./tools.js").Spot | undefined} */
  spot;
  /** @type {Subject | undefined} */
  selected;
  /** @type {Subject | undefined} a button's, while the mouse or the focus is on it */
  browsed;
  /** The actions of a hint that is on show. */
  advice = [];
  /** For a while after a hint that had nothing to advise. */
  isAdvisedToWait = false;
  #waitTimer;
  #table;
  #onChange;

  /**
   * @param {import("../battle/battle.js").Battle} battle
   * @param {import("../../matches/table.js").Table} table
   * @param {() => void} onChange
   */
  constructor(battle, table, onChange) {
    this.battle = battle;
    this.#table = table;
    this.hasHints = !table.isChallenge;
    this.#onChange = onChange;
    this.tool = new Looking(this);
  }

  /** What the card is about. */
  get subject() {
    const pointed = this.spot && this.spot.by !== "touch" && !this.selected?.ally && this.unitAt(this.spot);
    const selected = this.selected?.unit && !this.selectedUnit ? undefined : this.selected;
    return this.browsed ?? (pointed ? { unit: pointed.id } : selected);
  }

  /** The selected defender, if it is the player's own. */
  get own() {
    return this.selectedUnit?.seat === this.battle.seat ? this.selectedUnit : undefined;
  }

  get isEmpty() {
    return this.tool.constructor === Looking && !this.selected && !this.advice.length;
  }

  get selectedUnit() {
    return this.battle.unit(this.selected?.unit);
  }

  unitAt({ point, square }) {
    return this.battle.enemiesNear(point, GRASP)[0] ?? this.battle.defenderOn(square);
  }

  reachOf(defender) {
    const [{ range }, { blind, quake }] = [this.battle.offerOf(defender), this.battle.cardOf(defender)];
    return { square: defender.square, range, blind, quake };
  }

  /** @returns {import("../field/marks.js").Marks} */
  marks() {
    const { sites = [], reaches = [], ghosts = [], ringed = [], nets = [], aim } = this.tool.marks(this.spot);
    const shown = this.battle.unit(this.subject?.unit);
    const advised = this.advice.map((action) => this.battle.unit(action.defender));
    return {
      sites,
      nets,
      aim,
      reaches: shown?.square ? [this.reachOf(shown)] : reaches,
      ghosts: [...ghosts, ...this.advice.filter((action) => action.do === "build")],
      ringed: [...ringed, this.selectedUnit, ...advised].filter(Boolean),
      cursor: this.spot?.by === "keys" ? this.spot.square : undefined,
    };
  }

  /** A click, a tap or Enter. */
  pick(spot) {
    this.spot = spot;
    const defender = this.battle.defenderOn(spot.square);
    const isOtherwiseMeant = this.tool instanceof Selling || this.tool instanceof Pinging;
    if (this.canQuake(defender) && !isOtherwiseMeant) this.act({ do: "quake", defender: defender.id });
    else this.tool.use(spot);
    this.#onChange();
  }

  canQuake(defender) {
    const { battle } = this;
    const isOwn = defender && defender.seat === battle.seat;
    return isOwn && battle.isRunning && battle.cardOf(defender).trick === "quakes" && defender.charges > 0;
  }

  /** Picking one's own netter takes up its nets. */
  select(unit) {
    const isNetter = this.battle.isRunning && this.battle.netters.includes(unit);
    this.#take(isNetter ? new Netting(this, unit.id) : new Looking(this), unit && { unit: unit.id });
  }

  /** @param {Subject} subject */
  show(subject) {
    this.#take(new Looking(this), subject);
  }

  chooseKind(kind) {
    if (this.tool.kind === kind) this.rest();
    else this.#take(new Building(this, kind), { kind });
  }

  /** First all the netters together, and then each in turn. */
  nextNetter() {
    const { netters } = this.battle;
    if (!netters.length) return this.refuse("You have nobody to throw nets.");
    const turn = netters.findIndex(({ id }) => id === this.tool.netter) + 1;
    const next = this.tool instanceof Netting ? netters[turn] : undefined;
    return this.#take(new Netting(this, next?.id), next && { unit: next.id });
  }

  nextAlly() {
    const allies = Object.keys(this.battle.view.players).filter((seat) => seat !== this.battle.seat);
    this.show({ ally: allies[(allies.indexOf(this.selected?.ally) + 1) % allies.length] });
  }

  sell() {
    if (this.own) this.act({ do: "sell", defender: this.own.id }).then((isSold) => isSold && this.rest());
    else this.#toggle(Selling);
  }

  ping() {
    this.#toggle(Pinging);
  }

  upgrade(track) {
    const obstacle = upgradeObstacle(this.battle, track);
    return obstacle ? this.refuse(obstacle) : this.act({ do: "upgrade", track });
  }

  cancel() {
    this.show(undefined);
  }

  /** Puts the tool down. In a wave, that leaves the nets in hand. */
  rest() {
    const { view, netsLeft } = this.battle;
    this.#take(view.phase === "fighting" && netsLeft ? new Netting(this) : new Looking(this));
  }

  /** Asks for a hint, or follows the one on show. Starting the wave is left to the player. */
  async hint() {
    const plan = this.advice;
    if (plan.length) {
      for (const action of plan) if (!(await this.act(action))) break;
      return;
    }
    this.advice = (await this.#table.hint()).filter((action) => action.do !== "go");
    this.#adviseToWait(!this.advice.length);
  }

  async act(action) {
    Object.assign(this, { advice: [], isAdvisedToWait: false });
    return this.#table.act(action);
  }

  refuse(sentence) {
    this.#table.tell(sentence, REFUSAL_MS);
  }

  #adviseToWait(isAdvised) {
    clearTimeout(this.#waitTimer);
    if (isAdvised) this.#waitTimer = setTimeout(() => this.#adviseToWait(false), EMPTY_HINT_MS);
    this.isAdvisedToWait = isAdvised;
    this.#onChange();
  }

  #toggle(Tool) {
    if (this.tool instanceof Tool) this.rest();
    else this.#take(new Tool(this));
  }

  #take(tool, selected) {
    Object.assign(this, { tool, selected, advice: [], isAdvisedToWait: false });
    if (this.spot?.by === "touch") this.spot = undefined;
    this.#onChange();
  }
}
