/**
 * The pointer and the arrow keys on the map. They select, unless there is an errand.
 * A finger or a key cannot hover, so on an errand they first hold the aim, and then confirm it.
 */

import { isAt, isSame, locate } from "../things.js";
import { emptySpot, spotBeyond, spotNear } from "./spots.js";

const SLACK = { mouse: 16, touch: 26 }; // pixels
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN_PIXELS = 80;
const HELD_NUDGE = 5; // light-years, while the key repeats

export class Pointing {
  isHeld = false;
  #desk;
  #map;
  #isTouch = false;

  /** @param {import("../desk.js").Desk} desk @param {import("./map.js").StarMap} map */
  constructor(desk, map) {
    this.#desk = desk;
    this.#map = map;
    const { element } = map;
    element.addEventListener("pointerdown", ({ pointerType }) => {
      this.#isTouch = pointerType === "touch";
    });
    element.addEventListener("pointermove", (event) => this.#hover(event));
    element.addEventListener("pointerleave", () => this.isHeld || this.#aim(null));
    element.addEventListener("click", (event) => this.#click(this.#spotOf(event)));
    element.addEventListener("contextmenu", (event) => this.#sendThere(event));
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {import("./errands.js").Errand | null} errand */
  begin(errand) {
    const ended = this.#desk.errand;
    this.#desk.errand = errand;
    ended?.end?.();
    this.#aim(null);
    this.#desk.redraw();
    if (errand) this.#map.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("./spots.js").Spot} spot */
  hold(spot) {
    this.#aim(spot, true);
    this.#map.reveal(spot);
    this.#desk.redraw();
  }

  confirm(spot = this.#map.aim) {
    this.#aim(null);
    this.#desk.errand.choose(spot);
    this.#desk.redraw();
  }

  #aim(spot, isHeld = false) {
    const [before, wasHeld] = [this.#map.aim, this.isHeld];
    [this.#map.aim, this.isHeld] = [spot, isHeld];
    if (!(before && spot && isAt(before, spot))) this.#desk.errand?.aim?.(spot);
    this.#map.element.classList.toggle("over-thing", Boolean(spot?.things.length));
    this.#map.repaint();
    if (wasHeld && !isHeld) this.#desk.redraw();
  }

  #spotOf(event, wanted = this.#desk.errand?.wanted ?? "anything") {
    const slack = event.altKey ? 0 : SLACK[this.#isTouch ? "touch" : "mouse"];
    return spotNear(this.#map, this.#map.camera.pointOf(event), wanted, slack);
  }

  #hover(event) {
    if (event.pointerType !== "touch") this.#aim(event.buttons ? null : this.#spotOf(event));
  }

  #click(spot) {
    const { errand } = this.#desk;
    if (!errand) return this.#selectAt(spot);
    const held = this.isHeld && this.#map.aim;
    if (!this.#isTouch || !errand.aim) return this.confirm(spot);
    const gap = held ? Math.hypot(held.x - spot.x, held.y - spot.y) * this.#map.camera.scale : Infinity;
    return gap < SLACK.mouse ? this.confirm(held) : this.hold(spot);
  }

  /** Another click goes on to the next thing at that place. */
  #selectAt(spot) {
    const { scene } = this.#map;
    const others = [...scene.planets, ...scene.stacks, ...scene.fields].filter((each) => isAt(each, spot));
    const things = spot.stack ? spot.things : others.flatMap((each) => each.things);
    const nth = things.findIndex((thing) => isSame(thing, this.#desk.selected));
    if (things.length) this.#desk.select(things[(nth + 1) % things.length]);
  }

  #sendThere(event) {
    const { selected, canOrder, errand } = this.#desk;
    if (selected?.kind !== "ship" || !canOrder || errand || this.#isTouch) return;
    event.preventDefault();
    const { x, y } = this.#spotOf(event, "point");
    this.#desk.order([{ do: "course", ship: selected.id, waypoints: [{ x, y }] }]);
  }

  #press(event) {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey || !this.#hasKeys(event.target)) return;
    event.preventDefault();
    if (!event.shiftKey) this.#hop(direction);
    else if (this.#desk.errand?.wanted === "point") this.#nudge(direction, event.repeat ? HELD_NUDGE : 1);
    else this.#map.camera.panBy(...direction.map((way) => (way * PAN_PIXELS) / this.#map.camera.scale));
  }

  #hasKeys(focused) {
    if (focused === this.#map.element) return true;
    const isBusy = document.querySelector("dialog:modal") || focused.closest("input, select, textarea");
    const isScrolling = !this.#desk.errand && focused.closest(".sheet, .side, .chat");
    return document.body.dataset.hotkeys !== "off" && !isBusy && !isScrolling;
  }

  #origin() {
    const { view, selected, errand } = this.#desk;
    const { x, y, width, height } = this.#map.camera.view;
    const start = (this.isHeld && this.#map.aim) || errand?.origin || (selected && locate(view, selected));
    return start || { x: x + width / 2, y: y + height / 2 };
  }

  #hop(direction) {
    const { errand } = this.#desk;
    const spot = spotBeyond(this.#map, this.#origin(), direction, errand?.wanted ?? "anything");
    if (!spot) return;
    if (errand) return this.hold(spot);
    this.#desk.select(spot.things[0]);
    this.#map.reveal(spot);
  }

  #nudge([across, down], step) {
    const from = this.#origin();
    if (!this.isHeld) this.#desk.errand.lift?.();
    this.hold(emptySpot({ x: from.x + across * step, y: from.y + down * step }));
  }
}
