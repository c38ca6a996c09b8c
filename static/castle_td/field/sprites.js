/** Tokens, each drawn once at the size at which it is shown, and then stamped. */

import { disc, INK, line, outFrom, polygon, ring, sheet, TURN, words } from "./pen.js";

const ICONS = new URL("../../vendor/icons.svg", import.meta.url);
const ICON_SIDE = 512;
const SPAN = 1.2; // of a sprite, in squares
const ORIGIN = [0, 0];

/** What may be laid over an enemy, in this order. */
export const OVERLAYS = {
  poisoned(pen) {
    ring(pen, ORIGIN, 0.37, `${INK.poison}aa`, 0.05);
    for (const [nth, radius] of [0.11, 0.08, 0.06].entries()) {
      disc(pen, outFrom(ORIGIN, 2.4 + nth * 0.5, 0.44), radius + 0.025, INK.night);
      disc(pen, outFrom(ORIGIN, 2.4 + nth * 0.5, 0.44), radius, INK.poison);
    }
  },
  frozen(pen) {
    disc(pen, ORIGIN, 0.42, `${INK.frost}28`);
    ring(pen, ORIGIN, 0.42, INK.frost);
    for (let angle = 0.3; angle < TURN; angle += TURN / 6) {
      const shard = [-0.18, 0, 0.18].map((turn) => outFrom(ORIGIN, angle + turn, turn ? 0.42 : 0.59));
      polygon(pen, shard, INK.frost);
    }
  },
  held(pen) {
    for (const angle of [-2.3, -1.57, -0.84]) words(pen, outFrom(ORIGIN, angle, 0.38), "*", 0.6, INK.gold);
  },
  netted(pen) {
    for (const slant of [TURN / 8, -TURN / 8]) {
      for (const off of [0.85, 1.34, 1.8, 2.29]) {
        line(pen, [outFrom(ORIGIN, slant + off, 0.5), outFrom(ORIGIN, slant - off, 0.5)], INK.rope, 0.03);
      }
    }
    ring(pen, ORIGIN, 0.5, INK.rope, 0.05);
  },
  struck: (pen) => disc(pen, ORIGIN, 0.42, "#ffffff38"),
};

export class Sprites {
  /** @type {Document | undefined} */
  #icons;
  #made = new Map();
  #pixels = 0;
  #seats;

  /** @param {Record<string, {name: string, colour: string}>} seats */
  constructor(seats) {
    this.#seats = seats;
  }

  /** Until it is done, tokens are blank discs. */
  async load() {
    const [answer] = await Promise.all([fetch(ICONS), document.fonts.load("24px VT323")]);
    this.#icons = new DOMParser().parseFromString(await answer.text(), "image/svg+xml");
    this.#made.clear();
  }

  /** @param {number} pixels to a square; rounded, so that a pinch does not redraw them at every step */
  resize(pixels) {
    const rounded = Math.ceil(pixels / 5) * 5;
    if (rounded !== this.#pixels) this.#made.clear();
    this.#pixels = rounded;
  }

  enemy(pen, card, point, size = 1) {
    this.#stamp(pen, `enemy ${card.icon} ${card.colour} ${card.boss}`, point, size, card.boss, (own) => {
      this.#drawToken(own, card, "#2a0f16", card.boss ? INK.gold : "#f0574d", 0.055);
    });
  }

  defender(pen, card, seat, point, size = 1) {
    const { name, colour } = this.#seats[seat];
    this.#stamp(pen, `${seat} ${card.icon} ${card.colour} ${card.on_road}`, point, size, false, (own) => {
      this.#drawToken(own, card, card.on_road ? "#2a2a33" : "#14244f", colour, card.on_road ? 0.035 : 0.07);
      if (Object.keys(this.#seats).length === 1) return;
      disc(own, [-0.33, 0.33], 0.2, INK.night);
      words(own, [-0.33, 0.32], name[0], 0.48, colour);
    });
  }

  /** @param {keyof OVERLAYS} name */
  overlay(pen, name, point, size = 1) {
    this.#stamp(pen, name, point, size, false, OVERLAYS[name]);
  }

  badge(pen, text, point) {
    this.#stamp(pen, `badge ${text}`, point, 1, false, (own) => {
      disc(own, ORIGIN, 0.22, INK.night);
      ring(own, ORIGIN, 0.22, INK.gold, 0.03);
      words(own, ORIGIN, text, 0.48, INK.gold);
    });
  }

  #stamp(pen, key, [x, y], size, isLarge, draw) {
    if (!this.#made.has(key)) {
      const own = sheet(SPAN, SPAN, this.#pixels * (isLarge ? 2 : 1));
      own.translate(SPAN / 2, SPAN / 2);
      draw(own);
      this.#made.set(key, own.canvas);
    }
    const side = SPAN * size;
    pen.drawImage(this.#made.get(key), x - side / 2, y - side / 2, side, side);
  }

  #drawToken(pen, { icon, colour }, ground, rim, rimWidth) {
    disc(pen, [0.04, 0.07], 0.45, "#00000066");
    disc(pen, ORIGIN, 0.43, ground);
    ring(pen, ORIGIN, 0.43, rim, rimWidth);
    pen.save();
    pen.scale(0.67 / ICON_SIDE, 0.67 / ICON_SIDE);
    pen.translate(-ICON_SIDE / 2, -ICON_SIDE / 2);
    pen.fillStyle = colour;
    for (const path of this.#icons?.getElementById(icon)?.querySelectorAll("path") ?? []) {
      pen.fill(new Path2D(path.getAttribute("d")), path.getAttribute("fill-rule") ?? "nonzero");
    }
    pen.restore();
  }
}
