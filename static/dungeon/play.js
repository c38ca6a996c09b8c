/** The moment on show, what the player has open over it, and the way to the table. */

const STEPPING_KEY = "doorkeep-dungeon-stepping";
const GRAVE = new Set(["walk", "enter", "end-turn", "end-line", "leave"]); // if warned of, these ask first

/**
 * @typedef {object} Offer as in dungeon/rules/view.py
 * @property {{do: string} & Record<string, any>} action
 * @property {string} label
 * @property {number[]} [at]
 * @property {string} [card]
 * @property {string} [side]
 * @property {number} [price]
 * @property {{win: number, tie: number, lose: number}} [odds]
 * @property {string} [warning]
 * @property {string} [obstacle]
 */

export class Play {
  /** @type {import("../matches/table.js").Moment} */
  moment;
  /** @type {"pack" | "surroundings" | undefined} */
  sheet;
  /** @type {Offer | undefined} waiting for a yes */
  doubt;
  /** @type {Offer["action"] | undefined} */
  hint;
  /** What lasts until the phase changes: the building visited, its tab, the ghost's orientation. */
  open = {};

  /**
   * @param {import("../matches/table.js").Table} table
   * @param {() => void} redraw
   */
  constructor(table, redraw) {
    this.table = table;
    this.scenery = table.scenery;
    this.redraw = redraw;
  }

  get view() {
    return this.moment?.view;
  }

  get canAct() {
    return this.moment.can_act;
  }

  /** Whether the enemies' turn waits for Continue. The browser remembers it. */
  get isStepping() {
    return Boolean(localStorage.getItem(STEPPING_KEY));
  }

  toggleStepping() {
    localStorage.setItem(STEPPING_KEY, this.isStepping ? "" : "on");
    this.redraw();
  }

  arrive(moment) {
    if (moment.view.phase !== this.view?.phase) [this.open, this.sheet] = [{}, undefined];
    this.moment = moment;
    this.hint = this.doubt = undefined;
  }

  /** @returns {Offer[]} */
  offers(...kinds) {
    return this.view.offers.filter(({ action }) => kinds.includes(action.do));
  }

  /** @returns {Offer | undefined} */
  offer(kind) {
    return this.offers(kind)[0];
  }

  /** @param {Offer} offer */
  async take(offer) {
    if (!this.canAct) return false;
    if (offer.obstacle) return this.table.tell(offer.obstacle);
    if (offer === this.doubt || !this.#isGrave(offer)) return this.table.act(offer.action);
    this.doubt = offer;
    return this.redraw();
  }

  #isGrave({ action, warning }) {
    const isLastTorch = action.do === "explore" && this.view.hero.torch === 1;
    return Boolean(warning) && (GRAVE.has(action.do) || isLastTorch);
  }

  /** @param {object} changes to `open` */
  turnTo(changes) {
    Object.assign(this.open, changes);
    this.table.tell("");
    this.redraw();
  }

  /** @param {Play["sheet"]} sheet or nothing, to put it away */
  showSheet(sheet) {
    [this.sheet, this.doubt] = [sheet, undefined];
    this.redraw();
  }

  async askForHint() {
    [this.hint] = await this.table.hint();
    this.redraw();
  }

  /** @returns {Offer | undefined} none for a long walk, say */
  get hintedOffer() {
    return this.view.offers.find(({ action }) => this.isHinted(action));
  }

  /** @param {Offer["action"]} action */
  isHinted(action) {
    const gist = ({ through, name, ...rest }) => JSON.stringify(Object.entries(rest).sort());
    return Boolean(this.hint) && gist(this.hint) === gist(action);
  }
}
