/** A sign at the edge of the map for each hunter that is out of sight. A click on it looks that way. */

import { svg, symbol } from "../../matches/drawing.js";
import { boxOfSquare, CELL, centreOf } from "./squares.js";

const INSET_PIXELS = 24;

export class Omens {
  layer = svg("g", { class: "omens" });
  #scenery;
  #hunters = [];
  #follower;

  /** @param {import("./follower.js").Follower} follower */
  constructor(scenery, follower) {
    this.#scenery = scenery;
    this.#follower = follower;
  }

  /** Bosses come last, and so lie on top. */
  watch(foes) {
    const weight = ({ enemy }) => Number(Boolean(this.#scenery.enemies[enemy].boss));
    this.#hunters = foes.filter(({ hunting }) => hunting).sort((one, other) => weight(one) - weight(other));
    this.draw();
  }

  draw() {
    const unseen = this.#hunters.filter(({ at }) => !this.#isInSight(centreOf(at)));
    this.layer.replaceChildren(...unseen.map((foe) => this.#sign(foe)));
  }

  #isInSight([x, y]) {
    const { view } = this.#follower.camera;
    return x > view.x && x < view.x + view.width && y > view.y && y < view.y + view.height;
  }

  #sign({ enemy, at }) {
    const { view, scale } = this.#follower.camera;
    const { icon, boss } = this.#scenery.enemies[enemy];
    const [foeX, foeY] = centreOf(at);
    const x = within(foeX, view.x, view.width, INSET_PIXELS / scale);
    const y = within(foeY, view.y, view.height, INSET_PIXELS / scale);
    const degrees = (Math.atan2(foeY - y, foeX - x) * 180) / Math.PI;
    const sign = svg(
      "g",
      { class: `omen ${boss ? "boss" : ""}`, transform: `translate(${x} ${y}) scale(${1 / scale})` },
      svg("path", { d: "M23 0L11 -9V9z", transform: `rotate(${degrees})` }),
      svg("circle", { r: 14 }),
      symbol(icon, 0, 0, 20),
    );
    sign.onclick = (event) => {
      event.stopPropagation(); // or the hero would walk to the square under it
      this.#follower.reveal(boxOfSquare(at, -2 * CELL));
    };
    return sign;
  }
}

function within(point, start, size, inset) {
  return Math.min(Math.max(point, start + inset), start + size - inset);
}
