/** The map, in layers: stonework, the dark, things, legal squares, the ghost, tokens and passing effects. */

import { svg } from "../../matches/drawing.js";
import { part } from "../page.js";
import { Follower } from "./follower.js";
import { drawHall } from "./halls.js";
import { Omens } from "./omens.js";
import { boxAround, boxOfPlace, boxOfSquare, CELL, centreOf, placeOf } from "./squares.js";
import { drawThings, drawUnlaid } from "./things.js";
import { Tokens } from "./tokens.js";

const NIGHT = 40_000; // wider than any mine
const LIGHT = { squares: 3, perTorch: 1.1 };
const MARGIN = 13 * CELL; // room to pan to a ghost
const GRADIENTS = {
  torchlight: [
    [0, "#ffb04d", 0.26],
    [0.4, "#ff8a2a", 0.1],
    [0.66, "#2a1608", 0.2],
    [1, "#04060f", 0.5],
  ],
  "campfire-glow": [
    [0, "#ff9a30", 0.5],
    [1, "#ff7a1a", 0],
  ],
  "gate-glow": [
    [0, "#a8dcff", 0.4],
    [1, "#74a7ff", 0],
  ],
};

export class MineMap {
  drawing = part("map");
  follower;
  tokens;
  #omens;
  #scenery;
  /** @type {Map<string, SVGElement>} */
  #stonework = new Map();
  #layers = Object.fromEntries(
    ["halls", "things", "marks", "ghost", "way", "effects"].map((name) => [name, svg("g")]),
  );
  #light = svg("rect", {
    class: "light",
    x: -NIGHT / 2,
    y: -NIGHT / 2,
    width: NIGHT,
    height: NIGHT,
    fill: "url(#torchlight)",
  });

  constructor(scenery) {
    this.#scenery = scenery;
    this.follower = new Follower(this.drawing, () => this.#omens?.draw());
    this.tokens = new Tokens(scenery);
    this.#omens = new Omens(scenery, this.follower);
    const { halls, things, marks, ghost, way, effects } = this.#layers;
    const defs = svg("defs", {}, Object.entries(GRADIENTS).map(gradient));
    this.drawing.append(defs, halls, this.#light, marks, things, ghost, way, this.tokens.layer, effects);
    this.drawing.append(this.#omens.layer);
  }

  draw(view) {
    const { mine, hero } = view;
    this.#drawHalls(mine.halls);
    this.#layers.things.replaceChildren(...drawThings(this.#scenery, mine));
    this.tokens.draw(view);
    this.#light.style.scale = LIGHT.squares + LIGHT.perTorch * hero.torch;
    this.#carryLight(mine.at);
    this.follower.camera.setBounds(this.extent(mine, MARGIN));
    this.#omens.watch(mine.foes);
  }

  extent({ halls }, margin) {
    return boxAround(
      halls.map(({ place }) => boxOfPlace(this.#scenery, place)),
      margin,
    );
  }

  /** Looks at the hall that holds a square. */
  frame(at) {
    this.follower.frame(boxOfPlace(this.#scenery, placeOf(this.#scenery, at)));
    this.follower.reveal(boxOfSquare(at, -CELL / 4));
  }

  /**
   * @param {any[]} reach as in the view
   * @param {number} moves squares further than this are not tinted, unless they are a next step
   * @param {number[][]} targets squares that can be acted on from here
   * @param {number[]} [hinted]
   */
  mark(reach, moves, targets, hinted) {
    const square = (at, css, inset) => svg("rect", { class: css, ...boxOfSquare(at, inset), rx: 3 });
    const near = reach.filter(([, , steps]) => steps <= Math.max(moves, 1));
    const [cx, cy] = hinted ? centreOf(hinted) : [];
    this.#layers.marks.replaceChildren(
      ...near.map(([x, y, steps]) => square([x, y], steps === 1 ? "next-step" : "in-reach", 3)),
      ...targets.map((at) => square(at, "target", 0.5)),
    );
    this.#layers.way.replaceChildren(...(hinted ? [svg("circle", { class: "ringed", cx, cy, r: 21 })] : []));
  }

  clearMarks() {
    this.mark([], 0, []);
  }

  /** @param {number[][]} way from the walker's own square, or empty */
  trace(way) {
    this.#layers.way.querySelector(".way")?.remove();
    if (!way.length) return;
    const [cx, cy] = centreOf(way.at(-1));
    const end = [svg("circle", { cx, cy, r: 10 }), svg("text", { x: cx, y: cy + 5 }, way.length - 1)];
    this.#layers.way.append(
      svg("g", { class: "way" }, svg("polyline", { points: way.map(centreOf).join(" ") }), end),
    );
  }

  /** @param {{tile: string, place: number[], turned: boolean}} [hall] */
  haunt(hall, css = "ghost") {
    const outline = hall && svg("rect", { class: "outline", ...boxOfPlace(this.#scenery, hall.place) });
    this.#layers.ghost.replaceChildren(
      ...(hall ? [svg("g", { class: css }, drawUnlaid(this.#scenery, hall), outline)] : []),
    );
  }

  lay(hall) {
    this.haunt(hall, "laid");
  }

  move(who, at) {
    this.tokens.move(who, at);
    if (who === "hero") this.#carryLight(at);
    if (typeof who === "string") this.follower.keepInSight(at);
  }

  float(who, words, tone) {
    const at = this.tokens.squareOf(who);
    const [x, y] = at ? centreOf(at) : [];
    if (at) this.#showBriefly(svg("text", { class: `floating ${tone}`, x, y: y - 16 }, words));
  }

  flash(squares) {
    for (const at of squares)
      this.#showBriefly(svg("rect", { class: "flash", ...boxOfSquare(at, 4), rx: 16 }));
  }

  #showBriefly(effect) {
    for (const end of ["animationend", "animationcancel"])
      effect.addEventListener(end, () => effect.remove());
    this.#layers.effects.append(effect);
  }

  #carryLight(at) {
    this.#light.style.translate = centreOf(at)
      .map((each) => `${each}px`)
      .join(" ");
  }

  #drawHalls(halls) {
    const wanted = new Map(halls.map((hall) => [JSON.stringify(hall), hall]));
    for (const [key, element] of this.#stonework) {
      if (wanted.has(key)) continue;
      element.remove();
      this.#stonework.delete(key);
    }
    for (const [key, hall] of wanted) {
      if (!this.#stonework.has(key))
        this.#stonework.set(key, this.#layers.halls.appendChild(drawHall(this.#scenery, hall)));
    }
  }
}

function gradient([id, stops]) {
  const oneSquare = id === "torchlight" && { gradientUnits: "userSpaceOnUse", cx: 0, cy: 0, r: CELL };
  const colours = stops.map(([offset, colour, opacity]) =>
    svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
  );
  return svg("radialGradient", { id, ...oneSquare }, colours);
}
