/** Shows moments on a screen in order: each one's events, then the moment itself. */

const MOST_BEHIND = 12; // moments, past which a spectator skips ahead

export class Projector {
  /** Settles when all that it has been given so far is drawn. */
  done = Promise.resolve();
  #screen;
  #afterDrawing;
  #skipping = new AbortController();
  #behind = 0;

  /**
   * @param {import("./table.js").Screen} screen
   * @param {(moment: any) => void} afterDrawing
   */
  constructor(screen, afterDrawing) {
    this.#screen = screen;
    this.#afterDrawing = afterDrawing;
  }

  /** @param {import("./table.js").Moment & {events: any[]}} moment */
  show(moment) {
    const isUnattended = !moment.seat;
    if (++this.#behind > MOST_BEHIND && isUnattended) this.hurry();
    const pace = { signal: this.#skipping.signal, isUnattended, ticks: moment.ticks ?? 0 };
    const board = document.getElementById("match");
    board.ariaBusy = "true";
    this.done = this.done
      .then(() => (moment.events.length || pace.ticks) && this.#screen.animate(moment.events, pace))
      .catch(reportError) // a faulty animation must not hide the game
      .then(() => {
        board.ariaBusy = String(--this.#behind > 0);
        this.#screen.draw(moment);
        this.#afterDrawing(moment);
      })
      .catch(reportError);
    return this.done;
  }

  /** @param {any[]} events of a running match, since the last moment or the last of these */
  stream(events, ticks) {
    this.done = this.done.then(() => this.#screen.stream(events, ticks)).catch(reportError);
  }

  hurry() {
    this.#skipping.abort();
    this.#skipping = new AbortController();
  }
}

/**
 * Waits, unless the pace has been hurried.
 * @param {number} milliseconds
 * @param {import("./table.js").Pace} pace
 */
export function pause(milliseconds, { signal }) {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      signal.removeEventListener("abort", finish);
      resolve();
    };
    signal.addEventListener("abort", finish);
    setTimeout(finish, milliseconds);
  });
}

/** @param {import("./table.js").Pace} pace */
export function isStill({ signal }) {
  return signal.aborted || document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
