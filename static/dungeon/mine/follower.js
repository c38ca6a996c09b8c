/** The camera that follows: it glides just far enough to keep what matters in sight. */

import { Camera } from "../../matches/camera.js";
import { prefersStillness } from "../page.js";
import { boxOfSquare, CELL, centreOf } from "./squares.js";

const SQUARE_PIXELS = { least: 28, most: 68, closest: 110 }; // zooming can go as far as `closest`
const SQUARES_SHOWN = { across: 11.5, down: 11 }; // at least: a whole hall, and room for the buttons
const CLEARANCE = { beside: 4.5 * CELL, above: 3.5 * CELL, below: 4.5 * CELL }; // the buttons are below
const GLIDE_MS = 110; // in which it closes about two thirds of the way

export class Follower {
  camera;
  #drawing;
  #goal;
  #isGliding = false;

  /**
   * @param {SVGSVGElement} drawing
   * @param {() => void} onMove
   */
  constructor(drawing, onMove) {
    this.#drawing = drawing;
    this.camera = new Camera(drawing, {
      bounds: boxOfSquare([0, 0]),
      closest: SQUARE_PIXELS.closest / CELL,
      onMove,
    });
    for (const grab of ["pointerdown", "wheel"]) drawing.addEventListener(grab, () => this.#halt());
  }

  /** Goes straight to a box, at the usual size. */
  frame({ x, y, width, height }) {
    const { clientWidth, clientHeight } = this.#drawing;
    const fitting = Math.min(clientWidth / SQUARES_SHOWN.across, clientHeight / SQUARES_SHOWN.down);
    const pixels = Math.max(SQUARE_PIXELS.least, Math.min(fitting, SQUARE_PIXELS.most));
    this.#halt();
    this.camera.centreOn(x + width / 2, y + height / 2, pixels / CELL);
  }

  showAll(box) {
    const { clientWidth, clientHeight } = this.#drawing;
    const scale = Math.min(clientWidth / box.width, clientHeight / box.height);
    this.#halt();
    this.camera.centreOn(box.x + box.width / 2, box.y + box.height / 2, scale);
  }

  keepInSight(at) {
    const [x, y] = centreOf(at);
    const { beside, above, below } = CLEARANCE;
    this.reveal({ x: x - beside, y: y - above, width: 2 * beside, height: above + below });
  }

  reveal(box) {
    const { view } = this.camera;
    const from = this.#goal ?? this.#centre();
    this.#goal = {
      x: nearest(from.x, view.width, box.x, box.width),
      y: nearest(from.y, view.height, box.y, box.height),
    };
    if (prefersStillness() || document.hidden) this.#approach(1);
    else if (!this.#isGliding) this.#glide(performance.now());
  }

  #centre() {
    const { x, y, width, height } = this.camera.view;
    return { x: x + width / 2, y: y + height / 2 };
  }

  #halt() {
    this.#goal = undefined;
  }

  #glide(before) {
    this.#isGliding = Boolean(this.#goal);
    if (!this.#isGliding) return;
    requestAnimationFrame(() => {
      const now = performance.now();
      if (this.#goal) this.#approach(1 - Math.exp(-Math.max(now - before, 8) / GLIDE_MS));
      this.#glide(now);
    });
  }

  #approach(share) {
    const from = this.#centre();
    this.camera.panBy((this.#goal.x - from.x) * share, (this.#goal.y - from.y) * share);
    const to = this.#centre();
    if (share === 1 || Math.hypot(to.x - from.x, to.y - from.y) < 0.1) this.#halt();
  }
}

/** The centre nearest to this one from which a stretch is in sight, or its middle if it is too long. */
function nearest(centre, room, start, size) {
  if (size > room) return start + size / 2;
  return Math.min(Math.max(centre, start + size - room / 2), start + room / 2);
}
