/** The camera that follows: it glides just far enough to keep what matters in sight. */

import { Camera } from "../../matches/camera.js";
import { prefersStillness } from "../page.js";
import { boxAround, boxOfSquare, CELL, centreOf } from "./squares.js";

const SQUARE_PIXELS = { usual: 52, closest: 96 };
const SQUARES_ACROSS = 11.5; // at least, so that a phone shows a whole hall
const CLEARANCE = { x: 4.5 * CELL, y: 3.5 * CELL }; // around the hero
const GLIDE_MS = 110; // in which it closes about two thirds of the way

export class Follower {
  camera;
  #drawing;
  #goal;
  #isGliding = false;

  /** @param {SVGSVGElement} drawing */
  constructor(drawing) {
    this.#drawing = drawing;
    this.camera = new Camera(drawing, { bounds: boxOfSquare([0, 0]), closest: SQUARE_PIXELS.closest / CELL });
    for (const grab of ["pointerdown", "wheel"]) drawing.addEventListener(grab, () => this.#halt());
  }

  /** Goes straight to a box, at the usual size. */
  frame({ x, y, width, height }) {
    const pixels = Math.min(SQUARE_PIXELS.usual, this.#drawing.clientWidth / SQUARES_ACROSS);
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
    this.reveal({ x: x - CLEARANCE.x, y: y - CLEARANCE.y, width: 2 * CLEARANCE.x, height: 2 * CLEARANCE.y });
  }

  reveal(...boxes) {
    const [box, { view }] = [boxAround(boxes), this.camera];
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
