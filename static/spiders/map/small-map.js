/** The whole castle as dots, with a frame round what is in sight. */

import { svg } from "../../matches/drawing.js";
import { refill } from "../../matches/refill.js";
import { boundsOf, boxOf } from "./geometry.js";

const DOT = { width: 30, height: 21 };

export class SmallMap {
  #lore;
  #dots = svg("g");
  #frame = svg("rect", { class: "frame" });

  /**
   * @param {SVGSVGElement} drawing
   * @param {import("../lore.js").Lore} lore
   * @param {(x: number, y: number) => void} onPick
   */
  constructor(drawing, lore, onPick) {
    this.#lore = lore;
    const { x, y, width, height } = boundsOf(lore.scenery);
    const rooms = lore.scenery.spaces.filter((space) => !space.corridor);
    drawing.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    drawing.append(...rooms.map((space) => svg("rect", { class: "room", ...boxOf(space, 3) })));
    drawing.append(this.#dots, this.#frame);
    drawing.onclick = ({ clientX, clientY }) => {
      const point = new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM().inverse());
      onPick(point.x, point.y);
    };
  }

  show(view) {
    const dots = this.#lore.scenery.spaces.flatMap((space) => {
      const { x, y } = boxOf(space, 6);
      return this.#lore.occupants(view, space.number).map((who, nth) =>
        svg("rect", {
          class: `dot ${view.spiders[who]?.kind ?? "person"}`,
          x: x + (nth % 3) * (DOT.width + 4),
          y: y + Math.floor(nth / 3) * (DOT.height + 3),
          ...DOT,
        }),
      );
    });
    refill(this.#dots, dots);
  }

  /** @param {import("../../matches/camera.js").Box} box */
  frame(box) {
    for (const [name, value] of Object.entries(box)) this.#frame.setAttribute(name, value);
  }
}
