/** What a click on the field does: each tool uses a spot, marks the field, and says what it would do. */

import { counted, figure } from "../../matches/words.js";
import { isSame, isWithinAny, squareOf, THOUSANDTHS } from "../battle/squares.js";
import { groundObstacle, purchaseObstacle, sitesFor } from "./obstacles.js";

const CARD_OUT_OF_SIGHT = "(width < 900px), (height < 600px)"; // as in layout.css

/**
 * @typedef {object} Spot
 * @property {import("../battle/squares.js").Point} point
 * @property {import("../battle/squares.js").Square} square
 * @property {"mouse" | "touch" | "keys"} by
 */

/** With nothing in hand, a click shows a unit's card. */
export class Looking {
  /** @param {import("./hand.js").Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.battle = hand.battle;
  }

  /** @param {Spot} spot */
  use(spot) {
    this.hand.select(this.hand.unitAt(spot));
  }

  /** @returns {Partial<import("../field/marks.js").Marks>} */
  marks() {
    return {};
  }

  /** @returns {{words: string, isWarning?: boolean} | undefined} */
  prompt() {
    const unit = this.hand.selectedUnit;
    if (!unit || !matchMedia(CARD_OUT_OF_SIGHT).matches) return undefined;
    const { name, blurb } = this.battle.cardOf(unit);
    return { words: `${name}: ${blurb}` };
  }
}

export class Building extends Looking {
  /** A finger cannot hover, so its first tap only shows the range. */
  #tried;

  constructor(hand, kind) {
    super(hand);
    this.kind = kind;
    this.card = this.battle.scenery.defenders[kind];
  }

  async use({ square, by }) {
    const { hand, battle, kind } = this;
    if (battle.defenderOn(square)) return hand.select(battle.defenderOn(square));
    if (this.#obstacle(square)) return hand.refuse(this.#obstacle(square));
    const isSure = by !== "touch" || this.card.on_road || (this.#tried && isSame(this.#tried, square));
    this.#tried = isSure ? undefined : square;
    if (!isSure) return undefined;
    const isBuilt = await hand.act({ do: "build", kind, square });
    return isBuilt && hand.tool === this && purchaseObstacle(battle, kind) && hand.rest();
  }

  marks(spot) {
    const { battle, kind } = this;
    const sites = sitesFor(battle, kind);
    if (!spot || battle.defenderOn(spot.square)) return { sites };
    const [{ square }, { range }] = [spot, battle.player.shop.defenders[kind]];
    const isRefused = Boolean(this.#obstacle(square));
    const reaches = [{ square, range, blind: this.card.blind, quake: this.card.quake, isRefused }];
    return { sites, reaches, ghosts: [{ kind, square, isRefused }] };
  }

  prompt(spot) {
    const { name, on_road } = this.card;
    const square = spot && !this.battle.defenderOn(spot.square) ? spot.square : undefined;
    if (this.#obstacle(square)) return { words: `${name}: ${this.#obstacle(square)}`, isWarning: true };
    const price = figure(this.battle.player.shop.defenders[this.kind].price);
    if (this.#tried) return { words: `Tap it again to build: ${name}, ${price} gold.` };
    return {
      words: `${name}, ${price} gold: pick a square of ${on_road ? "the road" : "grass near the road"}.`,
    };
  }

  #obstacle(square) {
    const { battle, kind } = this;
    return purchaseObstacle(battle, kind) ?? (square && groundObstacle(battle, kind, square));
  }
}

export class Netting extends Looking {
  /** @param {number} [netter] without one, whichever can reach throws */
  constructor(hand, netter) {
    super(hand);
    this.netter = netter;
  }

  use(spot) {
    if (!this.#isAiming || !this.battle.enemiesNear(spot.point).length) {
      return this.hand.unitAt(spot) ? super.use(spot) : undefined;
    }
    const point = spot.point.map((each) => Math.round(each * THOUSANDTHS));
    return this.hand.act({ do: "net", point, netter: this.netter });
  }

  marks(spot) {
    const { battle, hand } = this;
    const nets = this.#throwers.map((each) => hand.reachOf(each));
    if (!spot || spot.by === "touch" || !this.#isAiming) return { nets };
    const isLoose = (enemy) => !battle.suffers(enemy, "netted") && !battle.suffers(enemy, "wary");
    const isInReach = (enemy) => isWithinAny(squareOf(battle.pointOf(enemy)), nets);
    const ringed = battle.enemiesNear(spot.point).filter(isLoose).filter(isInReach).slice(0, 1);
    return { nets, ringed, aim: isWithinAny(spot.square, nets) ? spot.point : undefined };
  }

  prompt() {
    const nets = this.#throwers.reduce((sum, { charges }) => sum + charges, 0);
    const whose = this.netter ? "This netter has" : "You have";
    if (!nets && this.battle.shaker && !this.netter) return undefined;
    if (!nets) return { words: `${whose} no nets left until the next wave.`, isWarning: true };
    return { words: `${whose} ${counted(nets, "net")}. ${this.#howToThrow}` };
  }

  /** The nets are in hand for most of a wave, so this is the place to recall the earthquakes too. */
  get #howToThrow() {
    const { battle } = this;
    const { isRunning, shaker, view } = battle;
    if (!isRunning) return view.paused ? "Press Play to go on." : "They are thrown while a wave runs.";
    return `Pick an enemy to net it${shaker ? `, or your ${battle.cardOf(shaker).name} for an earthquake` : ""}.`;
  }

  get #throwers() {
    return this.battle.netters.filter(({ id, charges }) => charges && id === (this.netter ?? id));
  }

  get #isAiming() {
    return this.battle.isRunning && this.#throwers.length > 0;
  }
}

export class Selling extends Looking {
  use({ square }) {
    const defender = this.battle.defenderOn(square);
    return defender ? this.hand.act({ do: "sell", defender: defender.id }) : this.hand.rest();
  }

  prompt(spot) {
    const defender = spot && this.battle.defenderOn(spot.square);
    if (defender?.seat !== this.battle.seat) return { words: "Pick a defender of yours to sell." };
    return { words: `Sell: ${this.battle.cardOf(defender).name}, for ${figure(defender.worth)} gold.` };
  }
}

export class Pinging extends Looking {
  use({ square }) {
    this.hand.act({ do: "ping", square });
    this.hand.rest();
  }

  prompt() {
    return { words: "Pick a square to point it out to everybody." };
  }
}
