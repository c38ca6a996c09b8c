/** A starbase's shipyard. The server says whether a design can be paid for, before it is ordered. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { buttons, command, grid, heading } from "./controls.js";
import { drawingBoard, firstDesign } from "./designer.js";
import { GOODS, METALS } from "./goods.js";
import { aboutParts, partsOf } from "./hulls.js";

const SPENT = ["money", ...METALS];

export class Shipyard {
  #desk;
  #designs = new Map(); // on the drawing board, by planet
  /** @type {{planet?: any, design?: string, stock?: any, left?: any, refusal?: string}} */
  #quote = {};

  /** @param {import("../desk.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  page(planet) {
    if (this.#desk.isHistory) return this.#onOrder(planet);
    const { content } = this.#desk;
    const sketch = (changed) => {
      this.#designs.set(planet.id, changed);
      this.#desk.redraw();
    };
    const design = this.#designs.get(planet.id) ?? planet.base.keel ?? firstDesign(content, planet);
    this.#designs.set(planet.id, design);
    const quote = this.#quoteFor(planet, design);
    return [
      this.#onOrder(planet),
      heading("Design"),
      drawingBoard(content, planet, design, sketch),
      heading("Cost"),
      this.#bill(planet, design, quote),
      this.#orderButtons(planet, design, quote),
      html("p", { class: "note bad", role: "status" }, quote.refusal),
    ];
  }

  #onOrder({ base: { keel } }) {
    const { content } = this.#desk;
    const words = keel
      ? [html("b", {}, `On order: ${content.hulls[keel.hull].name}`), `, with ${aboutParts(content, keel)}.`]
      : "No ship is on order. A base builds one a turn.";
    return html("p", { id: "on-order", class: "note" }, words);
  }

  #bill(planet, design, { stock = planet.goods, left }) {
    const { content } = this.#desk;
    const parts = [{ count: 1, part: content.hulls[design.hull] }, ...partsOf(content, design)];
    const priceIn = (good) => parts.reduce((sum, { count, part }) => sum + count * part.price[good], 0);
    const row = (name, cell) => [name, ...SPENT.map(cell)];
    const research = left ? stock.money - left.money - priceIn("money") : 0;
    return grid(
      row("", (good) => GOODS[good]),
      [
        row("In stock", (good) => figure(stock[good])),
        row("The ship", (good) =>
          html("span", { class: priceIn(good) > stock[good] ? "bad" : "gold" }, figure(priceIn(good))),
        ),
        research > 0 &&
          row("New tech", (good) => good === "money" && html("span", { class: "gold" }, figure(research))),
        row("Left", (good) => (left ? figure(left[good]) : "–")),
      ],
    );
  }

  #orderButtons(planet, design, { refusal }) {
    const desk = this.#desk;
    const { keel } = planet.base;
    const build = { id: "build-ship", class: refusal ? "blocked" : "primary" };
    const ordering = (design) => ({ onclick: () => desk.order([laying(planet, design)]) });
    return buttons(
      command(desk, keel ? "<B>uild this instead" : "<B>uild", {
        ...build,
        ...ordering(design),
        disabled: isSameDesign(keel, design),
      }),
      keel && command(desk, "Cancel the ship", { id: "cancel-ship", ...ordering(null) }),
    );
  }

  /** It is empty until the server has answered. */
  #quoteFor(planet, design) {
    if (this.#desk.canOrder && (this.#quote.planet !== planet || this.#quote.design !== design)) {
      this.#quote = { planet, design };
      this.#ask(this.#quote);
    }
    return this.#quote;
  }

  /** A ship that is on order would be refunded first, so that is tried first. */
  async #ask(quote) {
    const { planet, design } = quote;
    const { table } = this.#desk;
    const goodsIn = (answer) => answer?.view?.planets[planet.id]?.goods;
    if (planet.base.keel) quote.stock = goodsIn(await table.tryOut([laying(planet, null)]));
    if (quote !== this.#quote) return;
    const answer = await table.tryOut([laying(planet, design)]);
    Object.assign(quote, { left: goodsIn(answer), refusal: answer?.sentence });
    this.#desk.redraw();
  }
}

function laying({ id }, design) {
  return { do: "lay-keel", planet: id, design };
}

function isSameDesign(keel, design) {
  const plain = {
    ...design,
    beam_type: design.beams && design.beam_type,
    torp_type: design.tubes && design.torp_type,
  };
  return Boolean(keel) && Object.keys(plain).every((field) => keel[field] === plain[field]);
}
