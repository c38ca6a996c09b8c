/** A match over the socket. A move is sent again after a reconnection until it is answered. */

import { isOpen, on, send } from "../live/socket.js";
import { offerChat } from "./chat.js";
import { dismissal, showResult, tell } from "./notices.js";
import { Projector } from "./projector.js";
import { showAudience, showSaving, showTurn } from "./status.js";

const ANSWERS = ["played", "declined", "hint", "tried", "answer"];
const PATIENCE_MS = 2000;
const HELD_MS = 1500; // it is said again for as long as it is so

export class LiveTable {
  isReplay = false;
  mostWaiting = 6; // requests, past which another is dropped
  tell = tell;
  latest; // the newest moment, which may not be drawn yet
  #match;
  #projector;
  #surprises = 0; // moments that were not this tab's own harmless doing
  #surprisesSeen = 0;
  #line = Promise.resolve();
  #waiting = 0;
  /** @type {{frame: object, isQuiet: boolean, settle: (answer: any) => void, dismiss: () => void} | undefined} */
  #asked;

  constructor({ match, scenery, moment, tick_rate, is_challenge }) {
    this.isChallenge = Boolean(is_challenge);
    this.tickRate = tick_rate;
    this.#match = match;
    this.scenery = scenery;
    this.latest = moment;
  }

  /** @param {import("./table.js").Screen} screen */
  open(screen) {
    this.#projector = new Projector(screen, (moment) => this.#drawn(moment));
    screen.recount(this.latest.events);
    this.#projector.show({ ...this.latest, events: [], surprises: 0 });
    showTurn(this.latest);
    offerChat();
    on("match", (moment) => this.receive(moment, this.#asked?.frame));
    on("frame", ({ revision, events, ticks }) => {
      this.latest.revision = revision;
      this.#projector.stream(events, ticks);
    });
    on("held", ({ sentence }) => tell(sentence, HELD_MS));
    on("audience", showAudience);
    for (const answer of ANSWERS) on(answer, (frame) => this.#answered(frame));
    on("error", ({ sentence }) => {
      const id = this.#asked?.frame.id; // an error names no frame, so it was this one's only if no answer comes
      setTimeout(() => this.#answered({ id, sentence }), PATIENCE_MS);
    });
    on("open", () => this.#follow());
    if (isOpen()) this.#follow();
  }

  async act(action) {
    const choose = typeof action === "function" ? action : this.unlessSurprised(action);
    const answer = await this.request((moment) => {
      const chosen = choose(moment);
      return chosen && { type: "play", action: chosen };
    });
    return answer?.type === "played";
  }

  async undo() {
    return (await this.request(this.unlessSurprised({ type: "undo" })))?.type === "played";
  }

  async hint() {
    return (await this.request(this.unlessSurprised({ type: "hint" })))?.actions ?? [];
  }

  hurry() {
    this.#projector.hurry();
  }

  // For a kind of table that extends this one

  unlessSurprised(choice) {
    const seen = this.#surprisesSeen;
    return () => (seen === this.#surprises ? choice : undefined);
  }

  /** A quiet request saves nothing, and its refusal is for the caller to show. */
  async request(frameFor, { isQuiet = false } = {}) {
    if (this.#waiting >= this.mostWaiting) return undefined;
    this.#waiting += 1;
    const answer = this.#line.then(() => this.#send(frameFor, isQuiet));
    this.#line = answer.catch(() => {}).finally(() => (this.#waiting -= 1));
    await answer;
    await this.#projector.done;
    return answer;
  }

  /** @param {object | undefined} asked the frame that is waiting for its answer */
  receive(moment, asked) {
    const steps = moment.revision - this.latest.revision;
    const isHarmless = steps === 1 && asked && (moment.can_undo || asked.type === "undo");
    // Frames may have taken a real-time screen past this revision.
    if (steps || this.tickRate) this.present(moment, !isHarmless && !this.tickRate);
    else this.#note(moment);
  }

  present(moment, isSurprise) {
    this.#note(moment);
    if (isSurprise) this.#surprises += 1;
    this.#projector.show({ ...moment, surprises: this.#surprises });
  }

  #note(moment) {
    this.latest = moment;
    if (!moment.outcome) showTurn(moment); // a timer is running already, but the ending must not be spoilt
  }

  #send(frameFor, isQuiet) {
    const fields = frameFor(this.latest);
    if (!fields) return undefined;
    if (!isQuiet) this.hurry();
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Promise((settle) => {
      const frame = { ...fields, id, revision: this.latest.revision };
      this.#asked = { frame, settle, isQuiet, dismiss: dismissal() };
      if (!isQuiet) showSaving(true);
      send(this.#asked.frame);
    });
  }

  #answered(answer) {
    if (!this.#asked || answer.id !== this.#asked.frame.id) return;
    const { settle, isQuiet, dismiss } = this.#asked;
    this.#asked = undefined;
    settle(answer);
    if (isQuiet) return;
    showSaving(false);
    if (answer.sentence) tell(answer.sentence);
    else dismiss();
  }

  #follow() {
    send({ type: "follow", match: this.#match, revision: this.latest.revision });
    if (this.#asked) send(this.#asked.frame);
  }

  #drawn(moment) {
    this.#surprisesSeen = moment.surprises;
    showResult(moment);
    if (moment.outcome) showTurn(moment);
    const isRelieved = moment.seats.some((each) => each.is_yours && each.controller === "computer");
    document.getElementById("relieved").hidden = !isRelieved || Boolean(moment.outcome);
  }
}
