/** Pans and zooms an SVG by its viewBox: drag, wheel and pinch. A drag is not a click. */

const DRAG_PIXELS = 6;
const WHEEL_RATE = 0.0015;

/** @typedef {{x: number, y: number, width: number, height: number}} Box in the drawing's own units */

export class Camera {
  /** @type {Box} what is in sight */
  view;
  #drawing;
  #bounds;
  #closest;
  #onMove;
  #centre;
  #scale = 0; // pixels to a unit; never less than shows it all
  /** @type {Map<number, {x: number, y: number}>} */
  #fingers = new Map();
  #hasDragged = false;

  /**
   * @param {SVGSVGElement} drawing sized by CSS
   * @param {{bounds: Box, closest: number, onMove?: (view: Box) => void}} settings `closest` is the most
   *   pixels to a unit
   */
  constructor(drawing, { bounds, closest, onMove = () => {} }) {
    this.#drawing = drawing;
    this.#bounds = bounds;
    this.#closest = closest;
    this.#onMove = onMove;
    this.#centre = middleOf(bounds);
    this.#listen();
    this.#settle();
    new ResizeObserver(() => this.#settle()).observe(drawing);
  }

  /** Pixels to a unit. */
  get scale() {
    return Math.min(Math.max(this.#scale, this.#widest()), this.#closest);
  }

  /** @param {Box} bounds for a drawing that has grown; what is in sight stays as it is */
  setBounds(bounds) {
    this.#scale = this.scale;
    this.#bounds = bounds;
    this.#settle();
  }

  /** Shows it all. */
  fit() {
    this.#scale = 0;
    this.#settle();
  }

  centreOn(x, y, scale = this.#scale) {
    this.#centre = { x, y };
    this.#scale = scale;
    this.#settle();
  }

  /** @param {Box} box brought into sight by the shortest move */
  reveal({ x, y, width, height }) {
    const shift = (start, size, seen, room) =>
      size > room
        ? start + size / 2 - seen - room / 2
        : Math.min(0, start - seen) || Math.max(0, start + size - seen - room);
    const { view } = this;
    this.panBy(shift(x, width, view.x, view.width), shift(y, height, view.y, view.height));
  }

  panBy(x, y) {
    this.centreOn(this.#centre.x + x, this.#centre.y + y);
  }

  /** @param {{x: number, y: number}} around stays where it is on the screen */
  zoomBy(factor, around = this.#centre) {
    const before = this.scale;
    this.#scale = before * factor;
    this.#scale = this.#scale <= this.#widest() ? 0 : this.scale;
    const pull = 1 - before / this.scale;
    this.panBy((around.x - this.#centre.x) * pull, (around.y - this.#centre.y) * pull);
  }

  /** @param {{clientX: number, clientY: number}} event */
  pointOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#drawing.getScreenCTM().inverse());
  }

  #pixels() {
    const { width, height } = this.#drawing.getBoundingClientRect();
    return { width: width || 1, height: height || 1 };
  }

  #widest() {
    const { width, height } = this.#pixels();
    return Math.min(width / this.#bounds.width, height / this.#bounds.height);
  }

  #settle() {
    const [bounds, pixels, scale] = [this.#bounds, this.#pixels(), this.scale];
    const [width, height] = [pixels.width / scale, pixels.height / scale];
    const x = within(this.#centre.x - width / 2, width, bounds.x, bounds.width);
    const y = within(this.#centre.y - height / 2, height, bounds.y, bounds.height);
    this.view = { x, y, width, height };
    this.#centre = middleOf(this.view);
    this.#drawing.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.#onMove(this.view);
  }

  #listen() {
    const drawing = this.#drawing;
    drawing.style.touchAction = "none";
    drawing.addEventListener("pointerdown", ({ pointerId, clientX, clientY, button }) => {
      if (!this.#fingers.size) this.#hasDragged = false;
      if (!button) this.#fingers.set(pointerId, { x: clientX, y: clientY });
    });
    window.addEventListener(
      "pointermove",
      (event) => this.#fingers.has(event.pointerId) && this.#drag(event),
    );
    for (const lift of ["pointerup", "pointercancel"]) {
      window.addEventListener(lift, ({ pointerId }) => this.#fingers.delete(pointerId));
    }
    const swallowDrag = (event) => event.detail && this.#hasDragged && event.stopImmediatePropagation();
    drawing.addEventListener("click", swallowDrag, { capture: true });
    drawing.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY * WHEEL_RATE), this.pointOf(event));
    });
  }

  #drag(event) {
    const [from, to] = [this.#fingers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    const [, other] = [...this.#fingers].find(([id]) => id !== event.pointerId) ?? [];
    if (!other && !this.#hasDragged && distance(from, to) <= DRAG_PIXELS) return; // a shaky tap
    this.#hasDragged = true;
    this.#fingers.set(event.pointerId, to);
    if (other) {
      const still = this.pointOf({ clientX: other.x, clientY: other.y });
      this.zoomBy(distance(to, other) / (distance(from, other) || 1), still);
    } else {
      this.panBy((from.x - to.x) / this.scale, (from.y - to.y) / this.scale);
    }
  }
}

function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** Where a stretch starts once it is kept inside another, or centred on it if it is the longer. */
function within(start, size, outerStart, outerSize) {
  const slack = outerSize - size;
  return outerStart + (slack < 0 ? slack / 2 : Math.min(Math.max(start - outerStart, 0), slack));
}
