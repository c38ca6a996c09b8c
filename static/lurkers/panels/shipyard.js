/** The ship designer. The server says whether a design can be paid for, before it is ordered. */

import { html } from "../../matches/drawing.js";
import { buttons, choice, command, grid, heading, labelled, note } from "./controls.js";
import { figure, GOODS, METALS } from "./goods.js";
import { aboutHull, aboutParts, partsOf } from "./hulls.js";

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
    const design = this.#designs.get(planet.id) ?? planet.base.keel ?? this.#firstDesign(planet);
    this.#designs.set(planet.id, design);
    const quote = this.#quoteFor(planet, design);
    return [
      this.#onOrder(planet),
      heading("Design"),
      this.#drawingBoard(planet, design),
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

  /** The roomiest freighter that needs no new tech. */
  #firstDesign(planet) {
    const { content, view } = this.#desk;
    const { hulls } = content.races[view.empire.race];
    const isReady = (slug) =>
      content.hulls[slug].role === "freighter" && content.hulls[slug].tech <= planet.base.tech.hulls;
    const [roomiest] = hulls
      .filter(isReady)
      .sort((one, other) => content.hulls[other].cargo - content.hulls[one].cargo);
    return this.#fitted(planet, roomiest ?? hulls[0]);
  }

  /** Every mount is filled with the best that needs no new tech. */
  #fitted({ base: { tech } }, hull) {
    const { content } = this.#desk;
    const best = (kind) =>
      Number(Object.keys(content[kind]).findLast((type) => content[kind][type].tech <= tech[kind]) ?? 1);
    const { beams, tubes } = content.hulls[hull];
    return {
      hull,
      engine: best("engines"),
      beams,
      beam_type: beams && best("beams"),
      tubes,
      torp_type: tubes && best("tubes"),
    };
  }

  #drawingBoard(planet, design) {
    const { content, view } = this.#desk;
    const hull = content.hulls[design.hull];
    const sketch = (changed) => {
      this.#designs.set(planet.id, changed);
      this.#desk.redraw();
    };
    const named = (part, kind, about) =>
      `${part.name}${about} · tech ${part.tech}${part.tech > planet.base.tech[kind] ? " ↑" : ""}`;
    const list = (attributes, field, options) =>
      choice(attributes, options, design[field], (value) => sketch({ ...design, [field]: Number(value) }));
    const types = (kind, field) =>
      list(
        { id: `design-${kind}` },
        field,
        Object.entries(content[kind]).map(([type, part]) => [type, named(part, kind, "")]),
      );
    const count = (kind) =>
      list(
        { class: "count", "aria-label": `How many ${kind}` },
        kind,
        Array.from({ length: hull[kind] + 1 }, (_, nth) => [nth, `×${nth}`]),
      );
    const hulls = content.races[view.empire.race].hulls.map((slug) => [
      slug,
      named(content.hulls[slug], "hulls", `, ${content.hulls[slug].role}`),
    ]);
    return [
      labelled(
        "<H>ull",
        choice({ id: "design-hull" }, hulls, design.hull, (slug) => sketch(this.#fitted(planet, slug))),
      ),
      note(html("b", {}, hull.blurb), " ", aboutHull(hull)),
      labelled("Engines", types("engines", "engine")),
      hull.beams > 0 && [
        labelled("Beams", types("beams", "beam_type"), count("beams")),
        punch(content.beams[design.beam_type]),
      ],
      hull.tubes > 0 && [
        labelled("Tubes", types("tubes", "torp_type"), count("tubes")),
        punch(content.tubes[design.torp_type]),
      ],
      note("↑ needs higher tech, bought with the ship."),
    ];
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

function punch(weapon) {
  return (
    weapon &&
    html("p", { class: "note aside" }, `blast ${weapon.blast} to hulls, kill ${weapon.kill} to crew`)
  );
}

function isSameDesign(keel, design) {
  const plain = {
    ...design,
    beam_type: design.beams && design.beam_type,
    torp_type: design.tubes && design.torp_type,
  };
  return Boolean(keel) && Object.keys(plain).every((field) => keel[field] === plain[field]);
}
