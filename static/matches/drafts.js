/** A match whose seats give their orders at once. Until the host runs, they are a draft on the server. */

import { on } from "../live/socket.js";
import { LiveTable } from "./live.js";

export class DraftTable extends LiveTable {
  mostWaiting = 100;
  #trials = 0;
  /** @type {Map<number, Promise<any>>} */
  #past = new Map();

  /** @param {import("./table.js").Screen} screen */
  open(screen) {
    super.open(screen);
    on("amended", ({ draft, changes }) => {
      const view = changed(this.latest.view, changes);
      this.present({ ...this.latest, view, draft, can_undo: true, events: [] }, false);
    });
  }

  /** @param {object[] | ((moment: import("./table.js").Moment) => object[] | undefined)} orders */
  async order(orders) {
    const choose = typeof orders === "function" ? orders : this.unlessSurprised(orders);
    const answer = await this.request((moment) => {
      const chosen = choose(moment);
      return chosen?.length && { type: "order", draft: moment.draft, orders: chosen };
    });
    return answer?.type === "played";
  }

  /** @returns {Promise<{view: any} | {sentence: string} | undefined>} nothing, if a later try overtook it */
  async tryOut(orders) {
    const trial = ++this.#trials;
    const frameFor = ({ draft }) => trial === this.#trials && { type: "try", draft, orders };
    const answer = await this.request(frameFor, { isQuiet: true });
    if (!answer || trial !== this.#trials) return undefined;
    return answer.changes
      ? { view: changed(this.latest.view, answer.changes) }
      : { sentence: answer.sentence };
  }

  async ask(question) {
    return (await this.request(() => ({ type: "ask", question })))?.answer;
  }

  undo() {
    return this.#change({ type: "retract" });
  }

  /** @param {boolean} isReady */
  ready(isReady) {
    return this.#change({ type: "ready", is_ready: isReady });
  }

  /** @param {number} turn from 1 */
  pastView(turn) {
    if (!this.#past.has(turn)) {
      const view = fetch(`turn/${turn}/`).then((answer) => answer.json());
      view.catch(() => this.#past.delete(turn));
      this.#past.set(turn, view);
    }
    return this.#past.get(turn);
  }

  /** Another seat's getting ready is no surprise, and comes without a view. */
  receive(moment, asked) {
    const isOwn = asked?.type === "retract" && moment.draft === asked.draft + 1 && !moment.events.length;
    const isSurprise = moment.draft !== this.latest.draft && !isOwn;
    this.present({ ...moment, view: moment.view ?? this.latest.view }, isSurprise);
  }

  async #change(frame) {
    const choose = this.unlessSurprised(frame);
    return (await this.request(({ draft }) => choose() && { ...frame, draft }))?.type === "played";
  }
}

/** @param {[(string | number)[], any][]} changes @returns a copy that shares all that has not changed */
function changed(view, changes) {
  return changes.reduce((whole, [path, value]) => withPart(whole, path, value), view);
}

function withPart(whole, [key, ...rest], value) {
  return { ...whole, [key]: rest.length ? withPart(whole[key], rest, value) : value };
}
