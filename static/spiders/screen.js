/** The screen of Spiders in the Castle: it hands each moment to a mode, and shows what that mode says. */

import { refill } from "../matches/refill.js";
import { sitDown } from "../matches/table.js";
import { listenForArrows } from "./arrows.js";
import { Lore } from "./lore.js";
import { CastleMap } from "./map/map.js";
import { Attacking } from "./modes/attacking.js";
import { Growing } from "./modes/growing.js";
import { Mode } from "./modes/mode.js";
import { Moving } from "./modes/moving.js";
import { Playback } from "./modes/playback.js";
import { offerArmoury, showWeapons } from "./panels/armoury.js";
import { showPhases } from "./panels/phases.js";
import { showRoster } from "./panels/roster.js";
import { showTotals } from "./panels/totals.js";
import { Chronicle } from "./story/chronicle.js";
import { isRoutine, ofType } from "./story/scenes.js";
import { soundOf } from "./story/sounds.js";

const HURRIED_FRAME_MS = 500;

export class Screen {
  /** @type {import("../matches/table.js").Moment} the last one drawn */
  moment;
  /** The view as it is shown. A playback patches it, event by event. */
  picture;
  /** @type {Mode} */
  #mode;
  /** @type {Playback | undefined} it stands in for the mode until the next moment is drawn */
  #playback;
  /** @type {import("./map/map.js").Spot | undefined} */
  #hovered;
  #errands = 0;
  #shownAt = 0;

  /** @param {import("../matches/table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.lore = new Lore(table.scenery);
    this.chronicle = new Chronicle(this.lore);
    this.map = new CastleMap(this.lore, {
      onPick: (spot) => this.#pick(spot),
      onHover: (spot) => this.#hover(spot),
    });
    listenForArrows((across, down) => this.#inCharge.steer(across, down));
    offerArmoury();
    document.addEventListener("keydown", () => this.#hover());
    document.querySelector("#spiders .side").onpointerover = (event) => this.#hoverInPanel(event);
    document.querySelector("#spiders .side").onpointerleave = () => this.#hover();
  }

  draw(moment) {
    const isSamePhase = this.moment && phaseOf(this.moment) === phaseOf(moment);
    this.moment = moment;
    this.picture = structuredClone(moment.view);
    if (moment.outcome) this.picture.acting = null; // the view knows nothing of a resignation
    this.#playback = undefined;
    if (!isSamePhase) this.#begin(modeFor(moment));
    this.#mode.forgetTheDead();
    if (!this.#mode.isHurrying || performance.now() > this.#shownAt + HURRIED_FRAME_MS) this.show();
  }

  async animate(events, pace) {
    if (events.every(isRoutine)) return this.#glide(events);
    this.#playback = new Playback(this, pace);
    return this.#playback.play(events);
  }

  recount(events) {
    this.chronicle.replace(events);
  }

  /** Redraws everything from the picture and the mode. */
  show() {
    const [mode, { lore, picture }] = [this.#inCharge, this];
    const { title, body } = mode.card();
    this.map.show(picture, (who) => mode.standingOf(who));
    document.getElementById("card-title").textContent = title;
    refill("card", body);
    refill("actions", mode.buttons());
    showPhases(picture);
    showRoster(lore, picture, mode);
    showTotals(lore, picture);
    showWeapons(lore, picture);
    this.#point();
    this.#shownAt = performance.now();
  }

  async showBusyUntil(finished) {
    const board = document.getElementById("spiders");
    board.toggleAttribute("data-busy", ++this.#errands > 0);
    await finished;
    board.toggleAttribute("data-busy", --this.#errands > 0);
  }

  get #inCharge() {
    return this.#playback ?? this.#mode;
  }

  /** @param {typeof Mode} Next */
  #begin(Next) {
    this.#mode?.retire();
    this.#hovered = undefined;
    this.#mode = new Next(this);
    this.#mode.begin();
  }

  /** A step within a phase holds nothing up: the tokens travel as the next moment is drawn. */
  #glide(events) {
    const move = ofType(events, "moved").at(-1);
    if (move && !this.moment.can_act) this.map.reveal(move.path.at(-1));
    this.map.tokens.route(events);
    this.chronicle.add(events);
    soundOf(events);
  }

  /** A finger cannot hover, so a tap that selects nobody tells of what it touched. */
  #pick(spot) {
    this.#inCharge.pick(spot);
    this.#hover(this.#inCharge.selected.length ? undefined : spot);
  }

  #hover(spot) {
    if (spot?.room === this.#hovered?.room && spot?.who === this.#hovered?.who) return;
    this.#hovered = spot;
    if (this.moment) this.#point();
  }

  /** A button with `data-points` stands for that creature on the map. */
  #hoverInPanel({ pointerType, target }) {
    const who = pointerType === "mouse" && target.closest("[data-points]")?.dataset.points;
    const creature = who && this.lore.creature(this.picture, who);
    this.#hover(creature ? { room: creature.room, who } : undefined);
  }

  #point() {
    const mode = this.#inCharge;
    const { room, who } = this.#hovered ?? {};
    const hovered = room && { room, who: this.lore.creature(this.picture, who) && who };
    const spot = mode.cursor ?? hovered;
    const [prompt, words] = [document.getElementById("prompt"), mode.prompt(spot)];
    if (prompt.textContent !== words) prompt.textContent = words;
    prompt.className = mode.warning ? "warn" : "";
    this.map.mark(mode.marks(spot));
  }
}

function phaseOf({ view, seat, can_act }) {
  return [view.turn, view.phase, view.acting, seat, can_act].join();
}

function modeFor({ view, can_act }) {
  if (can_act && view.moving) return Moving;
  if (can_act && view.attacking) return Attacking;
  return can_act && view.growing ? Growing : Mode;
}

sitDown((table) => new Screen(table));
