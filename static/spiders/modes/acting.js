/** What the move and attack phases share: a selection, going through the side in order, Undo and Done. */

import { button, html } from "../../matches/drawing.js";
import { deed } from "../panels/parts.js";
import { coaching } from "./coach.js";
import { Mode } from "./mode.js";

export class Acting extends Mode {
  /** The side, by where each stood when the phase began. */
  #order = [];
  #last;
  /** @type {number[]} how many actions each choice took, for Undo */
  #choices = [];
  #errands = Promise.resolve();

  begin() {
    this.#order = Object.keys(this.friends).sort(
      (one, other) => this.friends[one].room - this.friends[other].room,
    );
  }

  get friends() {
    return this.view[this.view.acting];
  }

  isFriend(who) {
    return Object.hasOwn(this.friends, who);
  }

  /** Those who have yet to act. */
  waiting() {
    return this.#order.filter((who) => this.isFriend(who) && this.standingOf(who) === "ready");
  }

  /** Those of them who come after the last one selected. */
  ahead() {
    return this.waiting().filter((who) => this.#order.indexOf(who) > this.#order.indexOf(this.#last));
  }

  /** @param {string[]} party */
  select(party, cursor = undefined) {
    this.selected = party;
    this.cursor = cursor;
    this.warning = "";
    if (party.length) {
      this.#last = party[0];
      this.screen.map.reveal(this.creature(party[0]).room);
    }
  }

  /** Runs after whatever was asked for before it, unless the phase is over by then. */
  queue(errand) {
    const errands = this.#errands.then(() => this.isRetired || errand()).catch(reportError);
    this.#errands = errands;
    this.screen.showBusyUntil(errands);
  }

  act(action) {
    this.warning = "";
    this.queue(async () => {
      await this.take([action]);
      await this.changed();
    });
  }

  /** Takes actions that are one choice to the player. Whoever is refused one skips the rest of theirs. */
  async take(actions) {
    const stuck = new Set();
    let taken = 0;
    this.isHurrying = actions.length > 1;
    for (const action of actions) {
      if (this.isRetired || stuck.has(action.who)) continue;
      if (await this.table.act(action)) taken += 1;
      else stuck.add(action.who);
    }
    this.isHurrying = false;
    if (taken) this.#choices.push(taken);
  }

  /** The player has done, or undone, something. */
  async changed() {
    this.screen.show();
  }

  /** @returns {string} why pressing Done now looks like a slip, if it does */
  slip() {
    return "";
  }

  /** A handler that redraws the screen afterwards. */
  handler(change) {
    return (event) => {
      change(event);
      this.screen.show();
    };
  }

  undoButton() {
    const undo = () => this.queue(() => this.#undo());
    return deed("<U>ndo", undo, !this.screen.moment.can_undo && "There is nothing to undo.");
  }

  /** Enter belongs to the cursor while there is one. */
  closingButtons(cursorWord) {
    const done = this.warning ? "Done anyway" : "Done";
    const onclick = () => this.queue(() => this.#finish());
    const confirm = () => this.pick(this.cursor, true);
    return [
      html(
        "button",
        { class: "unseen", tabindex: -1, "data-key": "escape", onclick: this.handler(() => this.cancel()) },
        "Deselect",
      ),
      this.cursor && button(`${cursorWord} <Enter>`, { class: "primary", onclick: confirm }),
      button(this.cursor ? done : `${done} <Enter>`, {
        id: "done",
        class: this.cursor ? "" : "primary",
        onclick,
      }),
    ];
  }

  cancel() {
    this.select([]);
  }

  coaching() {
    return coaching(this.view, !this.table.isChallenge).map((words) => html("p", {}, words));
  }

  async #undo() {
    let left = this.#choices.pop() ?? 1;
    this.isHurrying = left > 1;
    while ((await this.table.undo()) && this.screen.moment.can_undo && left > 1) left -= 1;
    this.isHurrying = false;
    this.warning = "";
    await this.changed();
  }

  async #finish() {
    this.warning = this.warning ? "" : this.slip();
    if (this.warning) this.screen.show();
    else await this.table.act({ do: "done" });
  }
}
