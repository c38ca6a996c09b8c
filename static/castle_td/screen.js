/** The screen of Castle: it feeds moments and events to the battle, and shows that at every frame. */

import { on } from "../live/socket.js";
import { pause } from "../matches/projector.js";
import { sitDown } from "../matches/table.js";
import { Battle } from "./battle/battle.js";
import { Clock } from "./battle/clock.js";
import { spellOut } from "./battle/events.js";
import { Field } from "./field/field.js";
import { Hand } from "./orders/hand.js";
import { listenForPointing } from "./orders/pointing.js";
import { showBanners } from "./panels/banners.js";
import { showCard } from "./panels/card.js";
import { showCommands } from "./panels/commands.js";
import { showKeep } from "./panels/keep.js";
import { offerScrolling } from "./panels/scrolling.js";
import { showShop } from "./panels/shop.js";
import { showTallies } from "./panels/tallies.js";
import { showWave } from "./panels/wave.js";
import { Chronicle } from "./story/chronicle.js";
import { cue } from "./story/cues.js";
import { sound } from "./story/sounds.js";

const PANELS_MS = 120; // between redrawings of the panels, unless the player has done something
const LONGEST_FRAME_MS = 250;
const REPLAYED_ORDER_MS = 300;

export class Screen {
  /** @type {import("../matches/table.js").Moment} the last one drawn */
  moment;
  wantsTallies = false;
  replaySpeed = 1;
  #chronicle;
  #clock;
  #field;
  #stage = "";
  #untold; // events for the log, which must wait for the next view
  #lastFrame = 0;
  #lastPanels = 0;
  #arePanelsStale = false;

  /** @param {import("../matches/table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.battle = new Battle(table.scenery);
    this.hand = new Hand(this.battle, table, () => this.#showPanels());
    this.#chronicle = new Chronicle(this.battle, table.isReplay);
    this.#clock = new Clock(this.battle, table.tickRate, (event) => this.#announce(event));
    this.#field = new Field(this.battle);
    on("audience", ({ present }) => {
      this.battle.present = present;
      this.#arePanelsStale = true;
    });
  }

  get mayAct() {
    return this.moment.can_act && this.battle.view.phase !== "over";
  }

  get showsTallies() {
    return this.wantsTallies && Boolean(this.battle.view.tallies);
  }

  /** @param {{wantsTallies?: boolean, replaySpeed?: number}} wishes */
  set(wishes) {
    Object.assign(this, wishes);
    this.#showPanels();
  }

  draw(moment) {
    if (!this.moment) this.#start();
    this.moment = moment;
    this.#clock.reset(moment);
    if (this.#untold) this.#chronicle.retell(this.#untold);
    this.#untold = undefined;
    if (this.table.isReplay) this.#touch();
    else this.#showPanels();
  }

  /** Events that took no time are only announced, since the view that follows has their changes. */
  async animate(events, pace) {
    if (pace.ticks) return this.#clock.replay(events, pace);
    for (const event of events) this.#announce(spellOut(event));
    const isLeisurely = this.table.isReplay && this.battle.view.phase === "building";
    return isLeisurely ? pause(REPLAYED_ORDER_MS / this.replaySpeed, pace) : undefined;
  }

  stream(events, ticks) {
    this.#clock.stream(events, ticks);
  }

  recount(events) {
    this.#untold = events.map(spellOut);
  }

  #start() {
    listenForPointing(this.#field, this.hand, () => this.#touch());
    offerScrolling();
    addEventListener("beforeunload", () => this.#pauseIfLast());
    document.addEventListener("visibilitychange", () => document.hidden && this.#pauseIfLast());
    requestAnimationFrame((time) => this.#frame(time));
  }

  /** The server would wait some seconds for a return, and at full speed that is a long march. */
  #pauseIfLast() {
    const { battle } = this;
    const isLast = battle.present?.every((seat) => seat === battle.seat || !battle.personIn(seat));
    if (this.mayAct && battle.isRunning && isLast) this.hand.act({ do: "pause", paused: true });
  }

  #frame(time) {
    requestAnimationFrame((next) => this.#frame(next));
    const seconds = Math.min(time - this.#lastFrame, LONGEST_FRAME_MS) / 1000;
    this.#lastFrame = time;
    if (this.table.isReplay) this.#clock.play(seconds * this.replaySpeed);
    else this.#clock.follow(seconds);
    if (this.#arePanelsStale && performance.now() - this.#lastPanels > PANELS_MS) this.#showPanels();
    this.#field.paint(() => this.hand.marks());
  }

  #announce(event) {
    cue(event, this.battle, this.#field.effects);
    this.#chronicle.tell(event);
    sound(event);
    this.#touch();
  }

  #touch() {
    this.#arePanelsStale = true;
    this.#field.touch();
  }

  #showPanels() {
    this.#noteStage();
    const { hand, battle, mayAct } = this;
    [this.#arePanelsStale, this.#lastPanels] = [false, performance.now()];
    showKeep(hand);
    showShop(hand, mayAct);
    showCommands(this);
    showWave(hand, this.table);
    showCard(hand, mayAct);
    showBanners(hand);
    showTallies(battle, this.showsTallies);
    this.#field.touch();
  }

  /** The start of a wave puts the nets in the player's hand, and the end of the game shows the results. */
  #noteStage() {
    const { view, seat } = this.battle;
    const stage = [view.phase, seat, this.mayAct].join();
    if (stage === this.#stage) return;
    this.#stage = stage;
    document.getElementById("castle").dataset.phase = view.phase;
    this.wantsTallies = view.phase === "over";
    if (this.mayAct) this.hand.rest();
    else this.hand.cancel();
  }
}

sitDown((table) => new Screen(table));
