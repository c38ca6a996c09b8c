/** The hero, the image and the enemies. A token outlives a redraw, so that it can slide between squares. */

import { svg, symbol } from "../../matches/drawing.js";
import { centreOf, same } from "./squares.js";

const LUNGE = { duration: 260, easing: "ease-out" };

/** @typedef {"hero" | "image" | number} Who an enemy goes by its number */

export class Tokens {
  layer = svg("g");
  #scenery;
  /** @type {Map<Who, {element: SVGElement, at: number[]}>} */
  #tokens = new Map();

  constructor(scenery) {
    this.#scenery = scenery;
  }

  draw({ hero, mine }) {
    const present = new Set(["hero", mine.image && "image", ...mine.foes.map(({ id }) => id)]);
    for (const who of this.#tokens.keys()) if (!present.has(who)) this.#remove(who);
    const picture = this.#scenery.heroes[hero.card].icon;
    if (mine.image)
      this.#put(
        "image",
        mine.image.at,
        same(mine.image.at, mine.at) ? "image aside" : "image",
        disc(picture),
      );
    for (const foe of mine.foes) this.addFoe(foe, mine.queue[0] === foe.id);
    this.#put("hero", mine.at, "hero", disc(picture));
  }

  clear() {
    for (const who of this.#tokens.keys()) this.#remove(who);
  }

  addFoe({ id, enemy, at, life, awake }, isNext = false) {
    const card = this.#scenery.enemies[enemy];
    const css = ["foe", card.boss && "boss", !awake && "asleep", isNext && "next"].filter(Boolean).join(" ");
    const marks = [lifePips(life, card.life), card.boss && symbol("crown", 0, -21, 16, { class: "crown" })];
    this.#put(id, at, css, [disc(card.icon), marks, !awake && svg("text", { x: 10, y: -9 }, "zZ")]);
  }

  /** @param {Who} who */
  squareOf(who) {
    return this.#tokens.get(who)?.at;
  }

  move(who, at) {
    const token = this.#tokens.get(who);
    if (!token) return;
    token.at = at;
    token.element.style.translate = centreOf(at)
      .map((each) => `${each}px`)
      .join(" ");
  }

  lunge(who, towards) {
    const token = this.#tokens.get(who);
    if (!token || !towards) return;
    const [x, y] = towards.map((each, axis) => 14 * Math.sign(each - token.at[axis]));
    token.element.animate({ transform: ["none", `translate(${x}px, ${y}px)`, "none"] }, LUNGE);
  }

  fell(who) {
    this.#tokens.get(who)?.element.classList.add("fallen");
  }

  #put(who, at, css, face) {
    if (!this.#tokens.has(who)) this.#tokens.set(who, { element: svg("g"), at });
    const { element } = this.#tokens.get(who);
    element.setAttribute("class", `token ${css}`);
    element.replaceChildren(svg("g", {}, face));
    this.move(who, at);
    if (!element.parentNode) this.layer.prepend(element);
  }

  #remove(who) {
    this.#tokens.get(who).element.remove();
    this.#tokens.delete(who);
  }
}

function disc(picture) {
  return [
    svg("circle", { class: "shadow", cy: 3, r: 18 }),
    svg("circle", { class: "disc", r: 17 }),
    symbol(picture, 0, 0, 25),
  ];
}

function lifePips(life, most) {
  const gap = Math.min(8, 36 / most);
  return Array.from({ length: most }, (_, pip) =>
    svg("circle", {
      class: pip < life ? "pip" : "pip lost",
      cx: (pip - (most - 1) / 2) * gap,
      cy: 17,
      r: 3.2,
    }),
  );
}
