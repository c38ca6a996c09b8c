/** Sets a ship's waypoints, a click each. The server says what each would cost before it is set. */

import { button } from "../../matches/drawing.js";
import { distance, isAt } from "../things.js";

const TRY_AFTER_MS = 90; // of rest, which keeps a moving pointer well within the socket's allowance

/** @implements {import("./errands.js").Errand} */
export class Plotting {
  wanted = "point";
  preview;
  #desk;
  #id;
  #finish;
  #refresh;
  #keeps = 0; // how many of the ship's waypoints the next one follows
  #aimed = null;
  #refusal = "";
  #timer;

  /** @param {import("../desk.js").Desk} desk @param {{finish: () => void, refresh: () => void}} shell */
  constructor(desk, { finish, refresh }) {
    this.#desk = desk;
    this.#id = desk.selected.id;
    this.#finish = finish;
    this.#refresh = refresh;
  }

  get #ship() {
    return this.#desk.view.ships[this.#id];
  }

  get #kept() {
    return this.#ship.waypoints.slice(0, this.#keeps);
  }

  get origin() {
    return this.#kept.at(-1) ?? this.#ship;
  }

  get isDone() {
    return this.#kept.length > 0;
  }

  get prompt() {
    return this.#kept.length
      ? "Course set. Add another waypoint, or press Done."
      : `Where should ${this.#ship.name} go?`;
  }

  choices() {
    const extend = () => {
      this.#keeps = this.#ship.waypoints.length;
      this.#desk.redraw();
    };
    const canExtend = !this.#keeps && this.#ship.waypoints.length && !this.#ship.route;
    return canExtend
      ? [button("Extend <P>", { onclick: extend, title: "Keep the waypoints that it has" })]
      : [];
  }

  aim(spot) {
    clearTimeout(this.#timer);
    [this.#aimed, this.preview, this.#refusal] = [spot, undefined, ""];
    if (spot && !isAt(spot, this.origin)) this.#timer = setTimeout(() => this.#tryOut(spot), TRY_AFTER_MS);
  }

  lift() {
    this.#keeps = Math.max(0, this.#kept.length - 1);
  }

  /** The last waypoint again means that the course is complete. */
  choose(spot) {
    if (this.#kept.length && isAt(spot, this.origin)) return this.#finish();
    const keeps = this.#keeps++; // the waypoints before it may still be on their way to the server
    this.#desk.order(
      ({ view }) =>
        view.ships[this.#id] && this.#orders(view.ships[this.#id].waypoints.slice(0, keeps), spot),
    );
  }

  reading(spot) {
    const length = `${Math.round(distance(this.origin, spot))} ly`;
    const forecast = this.preview?.ship_forecasts[this.#id];
    const leg = forecast?.legs.at(-1);
    if (!leg) return { words: length, warning: this.#refusal };
    const { warp, goods } = this.preview.ships[this.#id];
    const words = `${length} · warp ${warp} · ${leg.fuel} of ${goods.fuel} kt fuel`;
    if (leg.arrives === null) return { words, warning: "It would never arrive." };
    if (!isAt(leg.to, spot)) return { words, warning: "Its jump would miss." };
    const warning = forecast.mine_odds ? `${forecast.mine_odds}% chance of a mine this turn.` : "";
    return { words: `Arrives in turn ${leg.arrives}\n${words}`, warning };
  }

  paint(pen, aim) {
    if (!aim || this.preview) return;
    pen.line([pen.at(this.origin), pen.at(aim)], { stroke: pen.inks.gold, dash: [5, 4], alpha: 0.7 });
  }

  end() {
    this.aim(null);
  }

  #orders(kept, { x, y }) {
    return [{ do: "course", ship: this.#id, waypoints: [...kept, { x, y }] }];
  }

  async #tryOut(spot) {
    const answer = await this.#desk.table.tryOut(this.#orders(this.#kept, spot));
    if (!answer || this.#aimed !== spot) return;
    [this.preview, this.#refusal] = [answer.view, answer.sentence ?? ""];
    this.#refresh();
  }
}
