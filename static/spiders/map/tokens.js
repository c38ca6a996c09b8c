/** The creatures and bonfires on the map. Each keeps its element, so that it can be seen to move. */

import { svg, symbol } from "../../matches/drawing.js";
import { middleOf, placesIn, TOKEN } from "./geometry.js";

export const STEP_MS = 130;

const SPIDER_SIZES = { adult: 32, baby: 25, web: 27, egg: 21 };
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @typedef {"" | "ready" | "ordered" | "aimed" | "spent"} Standing in this phase: able to act, under a
 *   standing order, with an attack set, or with nothing left to do
 */

export class Tokens {
  layer = svg("g");
  #lore;
  /** @type {Map<string, {element: SVGGElement, look?: string, place?: import("./geometry.js").Point}>} */
  #drawn = new Map();
  /** @type {Map<string, number[]>} the rooms that each passes through on the way to its next place */
  #routes = new Map();

  /** @param {import("../lore.js").Lore} lore */
  constructor(lore) {
    this.#lore = lore;
  }

  placeOf(who) {
    return this.#drawn.get(who)?.place;
  }

  route(events) {
    for (const { type, who, path } of events) if (type === "moved") this.#routes.set(who, path.slice(1, -1));
  }

  /** @param {(who: string) => Standing} standingOf */
  show(view, standingOf) {
    const gone = new Set(this.#drawn.keys());
    for (const space of this.#lore.scenery.spaces) {
      const fire = view.fires.includes(space.number) ? [`fire ${space.number}`] : [];
      const all = [...fire, ...this.#lore.occupants(view, space.number)];
      placesIn(space, all.length).forEach((place, nth) => {
        gone.delete(all[nth]);
        this.#dress(all[nth], this.#lore.creature(view, all[nth]), standingOf);
        this.#move(all[nth], place);
      });
    }
    for (const who of gone) {
      this.#drawn.get(who).element.remove();
      this.#drawn.delete(who);
    }
    this.#routes.clear();
  }

  #dress(who, creature, standingOf) {
    if (!this.#drawn.has(who)) {
      this.#drawn.set(who, { element: this.layer.appendChild(svg("g", { "data-who": creature && who })) });
    }
    const [token, standing] = [this.#drawn.get(who), creature ? standingOf(who) : ""];
    const look = [creature?.kind, creature?.weapon, creature?.moves, standing].join();
    if (token.look === look) return;
    token.look = look;
    token.element.setAttribute(
      "class",
      `token ${creature ? (creature.kind ?? "person") : "fire"} ${standing}`,
    );
    const parts = creature ? this.#figure(creature, standing) : [symbol(this.#lore.bonfire.icon, 0, 0, 30)];
    token.element.replaceChildren(...parts.filter(Boolean));
  }

  #figure({ kind, icon, weapon, moves, role }, standing) {
    const carried = weapon && symbol(this.#lore.scenery.weapons[weapon].icon, 0, 0, 13);
    return [
      svg("circle", { class: `disc ${role ?? ""}`, r: 14.5 }),
      symbol(icon, 0, 0, SPIDER_SIZES[kind] ?? 21, { class: "figure" }),
      carried && badge("carried", 9, 9, 8, carried),
      standing === "ready" && moves && badge("moves", -10, 10, 5.5, svg("text", { y: 3.6 }, moves)),
      standing === "ordered" && badge("flag", -10, 10, 6, svg("path", { d: "M-2 4v-8l6 2.5-6 2.5" })),
      standing === "aimed" && badge("tick", -10, 10, 6, svg("path", { d: "M-3 0l2 2.5 4-5" })),
    ];
  }

  #move(who, place) {
    const token = this.#drawn.get(who);
    const from = token.place ?? { ...place, size: 0 };
    token.place = place;
    if (transform(from) === transform(place)) return;
    token.element.style.transform = transform(place);
    if (REDUCED_MOTION.matches) return;
    const via = (this.#routes.get(who) ?? []).map((room) => middleOf(this.#lore.space(room)));
    const frames = [from, ...via, place].map((each) => ({ transform: transform(each) }));
    token.element.animate(frames, { duration: STEP_MS * frames.length, easing: "ease-in-out" });
  }
}

function badge(css, x, y, r, content) {
  return svg(
    "g",
    { class: `badge ${css}`, transform: `translate(${x} ${y})` },
    svg("circle", { r }),
    content,
  );
}

function transform({ x, y, size = TOKEN }) {
  return `translate(${x}px, ${y}px) scale(${size / TOKEN})`;
}
