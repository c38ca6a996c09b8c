/** A match over the socket. A move is sent again after a reconnection until it is answered. */

import { isOpen, on, send } from "../live/socket.js";
import { offerChat } from "./chat.js";
import { showResult, tell } from "./notices.js";
import { Projector } from "./projector.js";
import { showAudience, showSaving, showTurn } from "./status.js";

const MOST_WAITING = 6;
const PATIENCE_MS = 2000;
const HELD_MS = 1500; // it is said again for as long as it is so

export class LiveTable {
  isReplay = false;
  tell = tell;
  #match;
  #latest; // the newest moment, which may not be drawn yet
  #projector;
  #surprises = 0; // moments that were not this tab's own harmless doing
  #surprisesSeen = 0;
  #line = Promise.resolve();
  #waiting = 0;
  /** @type {{frame: object, settle: (answer: any) => void} | undefined} */
  #asked;

  constructor({ match, scenery, moment, tick_rate }) {
    this.tickRate = tick_rate;
    this.#match = match;
    this.scenery = scenery;
    this.#latest = moment;
  }

  /** @param {import("./table.js").Screen} screen */
  open(screen) {
    this.#projector = new Projector(screen, (moment) => this.#drawn(moment));
    screen.recount(this.#latest.events);
    this.#projector.show({ ...this.#latest, events: [], surprises: 0 });
    showTurn(this.#latest);
    offerChat();
    on("match", (moment) => this.#receive(moment));
    on("frame", ({ revision, events, ticks }) => {
      this.#latest.revision = revision;
      this.#projector.stream(events, ticks);
    });
    on("held", ({ sentence }) => tell(sentence, HELD_MS));
    on("audience", showAudience);
    for (const answer of ["played", "declined", "hint"]) on(answer, (frame) => this.#answered(frame));
    on("error", ({ sentence }) => {
      const id = this.#asked?.frame.id; // an error names no frame, so it was this one's only if no answer comes
      setTimeout(() => this.#answered({ id, sentence }), PATIENCE_MS);
    });
    on("open", () => this.#follow());
    if (isOpen()) this.#follow();
  }

  async act(action) {
    const choose = typeof action === "function" ? action : this.#unlessSurprised(action);
    const answer = await this.#ask((moment) => {
      const chosen = choose(moment);
      return chosen && { type: "play", action: chosen };
    });
    return answer?.type === "played";
  }

  async undo() {
    return (await this.#ask(this.#unlessSurprised({ type: "undo" })))?.type === "played";
  }

  async hint() {
    return (await this.#ask(this.#unlessSurprised({ type: "hint" })))?.actions ?? [];
  }

  hurry() {
    this.#projector.hurry();
  }

  #unlessSurprised(choice) {
    const seen = this.#surprisesSeen;
    return () => (seen === this.#surprises ? choice : undefined);
  }

  async #ask(frameFor) {
    if (this.#waiting >= MOST_WAITING) return undefined;
    this.#waiting += 1;
    const answer = this.#line.then(() => this.#send(frameFor));
    this.#line = answer.catch(() => {}).finally(() => (this.#waiting -= 1));
    await answer;
    await this.#projector.done;
    return answer;
  }

  #send(frameFor) {
    const fields = frameFor(this.#latest);
    if (!fields) return undefined;
    this.hurry();
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Promise((settle) => {
      this.#asked = { frame: { ...fields, id, revision: this.#latest.revision }, settle };
      showSaving(true);
      send(this.#asked.frame);
    });
  }

  #answered(answer) {
    if (!this.#asked || answer.id !== this.#asked.frame.id) return;
    this.#asked.settle(answer);
    this.#asked = undefined;
    showSaving(false);
    tell(answer.sentence ?? "");
  }

  #follow() {
    send({ type: "follow", match: this.#match, revision: this.#latest.revision });
    if (this.#asked) send(this.#asked.frame);
  }

  #receive(moment) {
    const steps = moment.revision - this.#latest.revision;
    const isHarmless = steps === 1 && this.#asked && (moment.can_undo || this.#asked.frame.type === "undo");
    this.#latest = moment;
    if (!moment.outcome) showTurn(moment); // a timer is running already, but the ending must not be spoilt
    if (!steps && !this.tickRate) return; // frames may have taken the screen past this revision
    if (!isHarmless && !this.tickRate) this.#surprises += 1;
    this.#projector.show({ ...moment, surprises: this.#surprises });
  }

  #drawn(moment) {
    this.#surprisesSeen = moment.surprises;
    showResult(moment);
    if (moment.outcome) showTurn(moment);
    const isRelieved = moment.seats.some((each) => each.is_yours && each.controller === "computer");
    document.getElementById("relieved").hidden = !isRelieved || Boolean(moment.outcome);
  }
}
