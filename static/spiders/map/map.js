/** The map: its layers, its camera, and what is under the pointer. */

import { Camera } from "../../matches/camera.js";
import { svg } from "../../matches/drawing.js";
import { refill } from "../../matches/refill.js";
import { boundsOf, boxOf, middleOf, ROOM } from "./geometry.js";
import { drawMark } from "./marks.js";
import { floors, nameplates, patterns, stocks, walls } from "./masonry.js";
import { SmallMap } from "./small-map.js";
import { Tokens } from "./tokens.js";

const CLOSEST = 3.5;
const ZOOM_STEP = 1.5;
const SMALLEST_LEGIBLE = 0.6; // a map that would be smaller starts zoomed in
const FIT_FOR_FINGERS = 0.88;

/** @typedef {{room: number, who?: string}} Spot */

export class CastleMap {
  #lore;
  #camera;
  #smallMaps;
  #drawing = document.getElementById("map");
  #stocks = svg("g");
  #underfoot = svg("g");
  #overhead = svg("g", { class: "overhead" });

  /**
   * @param {import("../lore.js").Lore} lore
   * @param {{onPick: (spot: Spot) => void, onHover: (spot?: Spot) => void}} listeners
   */
  constructor(lore, listeners) {
    this.#lore = lore;
    this.tokens = new Tokens(lore);
    this.#build(lore.scenery);
    this.#smallMaps = [...document.querySelectorAll(".small-map")].map(
      (drawing) => new SmallMap(drawing, lore, (x, y) => this.#lookCloselyAt(x, y)),
    );
    const onMove = (box) => this.#framed(box);
    this.#camera = new Camera(this.#drawing, { bounds: boundsOf(lore.scenery), closest: CLOSEST, onMove });
    if (this.#camera.scale < SMALLEST_LEGIBLE) this.#camera.zoomBy(FIT_FOR_FINGERS / this.#camera.scale);
    this.#listen(listeners);
    this.#offerTools();
  }

  get isZoomed() {
    return this.#drawing.classList.contains("zoomed");
  }

  show(view, standingOf) {
    refill(this.#stocks, stocks(this.#lore, view));
    this.tokens.show(view, standingOf);
    for (const each of this.#smallMaps) each.show(view);
  }

  /** @param {import("./marks.js").Mark[]} marks */
  mark(marks) {
    const drawn = (some) => some.map((each) => drawMark(each, this.#lore, this.tokens)).filter(Boolean);
    const isLow = ({ shape, css }) => shape === "room" || css.includes("trail");
    refill(this.#underfoot, drawn(marks.filter(isLow)));
    refill(this.#overhead, drawn(marks.filter((each) => !isLow(each))));
  }

  /** Brings a room and those next to it into sight. */
  reveal(room) {
    this.#camera.reveal(boxOf(this.#lore.space(room), -ROOM.width));
  }

  centreOn(room) {
    const { x, y } = middleOf(this.#lore.space(room));
    this.#camera.centreOn(x, y);
    window.scrollTo(0, 0); // on a phone, the panels are below the map
  }

  #build(scenery) {
    const masonry = svg("g", { class: "masonry" }, this.#underfoot, walls(scenery), nameplates(scenery));
    masonry.append(this.#stocks);
    this.#drawing.append(patterns(), ...floors(scenery), masonry, this.tokens.layer, this.#overhead);
  }

  #framed(box) {
    const { width, height } = boundsOf(this.#lore.scenery);
    this.#drawing.classList.toggle("zoomed", box.width < width - 1 || box.height < height - 1);
    this.#drawing.classList.toggle("at-foot", box.y + box.height > height - ROOM.height);
    for (const each of this.#smallMaps) each.frame(box);
  }

  #lookCloselyAt(x, y) {
    this.#camera.centreOn(x, y, this.#camera.scale * (this.isZoomed ? 1 : ZOOM_STEP));
    window.scrollTo(0, 0);
  }

  #listen({ onPick, onHover }) {
    this.#drawing.addEventListener("click", (event) => {
      const spot = this.#spotAt(event);
      this.#drawing.blur(); // its outline is for the keyboard
      if (spot) onPick(spot);
    });
    this.#drawing.onpointermove = (event) => event.pointerType === "mouse" && onHover(this.#spotAt(event));
    this.#drawing.onpointerleave = () => onHover();
  }

  /** @returns {Spot | undefined} */
  #spotAt(event) {
    const { x, y } = this.#camera.pointOf(event);
    const [column, row] = [Math.floor(x / ROOM.width), Math.floor(y / ROOM.height)];
    const space = this.#lore.scenery.spaces.find((each) => each.column === column && each.row === row);
    return space && { room: space.number, who: event.target.closest("[data-who]")?.dataset.who };
  }

  #offerTools() {
    const threat = document.querySelector("[data-tool=threat]");
    threat.onclick = () => {
      threat.ariaPressed = String(!this.#drawing.classList.toggle("no-threat"));
    };
    document.querySelector("[data-tool=zoom-in]").onclick = () => this.#camera.zoomBy(ZOOM_STEP);
    document.querySelector("[data-tool=zoom-out]").onclick = () => this.#camera.zoomBy(1 / ZOOM_STEP);
  }
}
