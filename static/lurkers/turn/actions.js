/** The action bar: what the player is asked, and the buttons that move a turn along. */

import { button, html } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { patch, say } from "../redrawing.js";
import { checklist } from "./checklist.js";
import { attend, idlers, nextAfter, worries } from "./chores.js";

export class Actions {
  #desk;
  #pointing;
  #sheets;
  #isChecking = false; // Ready has been pressed once, and something may be amiss

  /**
   * @param {import("../desk.js").Desk} desk
   * @param {import("../map/pointing.js").Pointing} pointing
   * @param {import("../sheets/sheets.js").Sheets} sheets
   */
  constructor(desk, pointing, sheets) {
    this.#desk = desk;
    this.#pointing = pointing;
    this.#sheets = sheets;
    publishHeight(document.querySelector(".action-bar"));
    for (const event of ["select", "turn", "plot", "pick", "open"]) {
      desk.on(event, () => {
        this.#isChecking = false;
      });
    }
  }

  draw() {
    const desk = this.#desk;
    const { errand } = desk;
    const doubts = this.#isChecking && desk.canOrder && !errand ? checklist(desk) : [];
    this.#isChecking = doubts.length > 0;
    const prompt =
      errand?.prompt ?? (this.#isChecking ? "Look at these, or end the turn as it is." : promptOf(desk));
    say(document.getElementById("prompt"), prompt);
    patch(document.getElementById("checklist"), doubts);
    const buttons = errand
      ? this.#onErrand(errand)
      : this.#isChecking
        ? this.#whileChecking()
        : this.#atRest();
    patch(document.getElementById("actions"), buttons);
  }

  #whileChecking() {
    const anyway = () => {
      this.#check(false);
      this.#desk.table.ready(true);
    };
    return [
      button("Back <Esc>", { id: "not-yet", onclick: () => this.#check(false) }),
      this.#next(),
      button("Ready anyway <Enter>", { id: "ready", class: "primary anyway", onclick: anyway }),
    ];
  }

  #check(isChecking) {
    this.#isChecking = isChecking;
    this.#desk.redraw();
  }

  #onErrand(errand) {
    const pointing = this.#pointing;
    const leave = { id: "leave-errand", onclick: () => pointing.begin(null) };
    const confirm = { id: "confirm-aim", class: "primary", onclick: () => pointing.confirm() };
    return [
      errand.choices?.(),
      pointing.isHeld && button("Here <Enter>", confirm),
      button(errand.isDone ? "Done <Esc>" : "Cancel <Esc>", leave),
    ];
  }

  #atRest() {
    const desk = this.#desk;
    const closer = this.#sheets.shown && escapeKey(() => desk.open(null));
    const back = { id: "carry-on", class: "primary", onclick: () => desk.recall(null) };
    if (desk.past) return [closer, button("Back to the present <Enter>", back)];
    if (!desk.canOrder) return [closer];
    const undo = { id: "undo", disabled: !desk.moment.can_undo, onclick: () => desk.table.undo() };
    const plot = { id: "plot", onclick: () => desk.plot() };
    return [
      closer,
      desk.selected?.kind === "ship" && button("<P>lot course", plot),
      button("<U>ndo", undo),
      this.#next(),
      this.#ready(),
    ];
  }

  #next() {
    const desk = this.#desk;
    const { length } = idlers(desk.view);
    const onclick = () => attend(desk, nextAfter(desk.view, desk.selected));
    const attributes = { id: "next-idle", title: "The next ship or planet that has nothing to do", onclick };
    return button("<N>ext", attributes, length ? html("span", { class: "gold" }, ` ${length}`) : null);
  }

  #ready() {
    const desk = this.#desk;
    if (desk.moment.is_ready)
      return button("Not ready", { id: "ready", onclick: () => desk.table.ready(false) });
    const onclick = () => (checklist(desk).length ? this.#check(true) : desk.table.ready(true));
    return button("Ready <Enter>", { id: "ready", class: "primary", onclick });
  }
}

/** On a phone the bar lies over the page, which must keep clear of it. */
function publishHeight(bar) {
  const publish = () => document.documentElement.style.setProperty("--action-bar", `${bar.offsetHeight}px`);
  new ResizeObserver(publish).observe(bar);
}

/** The sheet has a Close button of its own; this gives it Esc while no errand needs the key. */
function escapeKey(onclick) {
  return html("span", { class: "unseen", "data-key": "escape", onclick });
}

/** @param {import("../desk.js").Desk} desk */
function promptOf({ view, past, moment }) {
  if (past) return `This is turn ${view.turn} as it began.`;
  if (view.ending) return view.ending.words;
  if (view.panorama) return "Nothing is hidden in a replay.";
  if (!view.empire) return "Until the game ends, a spectator sees only the stars and the scores.";
  if (view.empire.fell_in) return `Your empire fell in turn ${view.empire.fell_in}.`;
  if (moment.is_hosting) return "The host is running the turn…";
  const awaited = moment.seats.filter(
    (each) => each.to_act && !each.is_yours && each.controller === "player",
  );
  const names = awaited.map(({ name }) => `\u2068${name}\u2069`).join(", ");
  if (moment.is_ready) return `Ready. ${names && `Waiting for ${names}. `}You may still change your orders.`;
  const [idle, worried] = [idlers(view).length, worries(view).length];
  const chores = [idle && `${idle} idle`, worried && counted(worried, "warning")].filter(Boolean);
  return chores.length ? `Give your orders: ${chores.join(", ")}.` : "Everything has its orders.";
}
