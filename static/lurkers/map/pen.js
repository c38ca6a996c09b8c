/** Draws on the canvas. Places are in light-years until `at` turns them into pixels. */

const INKS = ["background", "text", "bright", "dim", "gold", "red", "amber", "magenta", "green", "cyan"];
const FONT = '"IBM Plex Mono", monospace';
const LETTER_WIDTH = 0.6; // of the font's size

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{stroke?: string, fill?: string, width?: number, dash?: number[], alpha?: number}} Style */

export class Pen {
  /** @type {Record<string, string>} the board's colours, by name */
  inks;
  width = 0;
  height = 0;
  scale = 1; // pixels to a light-year
  corner = { x: 0, y: 0 };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = canvas.getContext("2d");
    const style = getComputedStyle(canvas);
    this.inks = Object.fromEntries(INKS.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  }

  /** @param {import("../../matches/camera.js").Box} sight */
  begin(sight) {
    const { canvas } = this.context;
    [this.width, this.height] = [canvas.clientWidth, canvas.clientHeight];
    const [wide, high] = [this.width, this.height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== wide || canvas.height !== high) [canvas.width, canvas.height] = [wide, high];
    this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.context.clearRect(0, 0, this.width, this.height);
    this.context.lineJoin = "round";
    this.corner = sight;
    this.scale = this.width / sight.width;
  }

  /** Of a planet, in pixels. */
  get planetRadius() {
    return Math.min(11, 3 + this.scale * 2.6);
  }

  /** @param {Point} place @returns {Point} */
  at({ x, y }) {
    return { x: (x - this.corner.x) * this.scale, y: (y - this.corner.y) * this.scale };
  }

  shows({ x, y }, margin = 30) {
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  /** @param {(context: CanvasRenderingContext2D) => void} trace @param {Style} style */
  path(trace, { stroke, fill, width = 1, dash = [], alpha = 1 }) {
    const { context } = this;
    context.beginPath();
    trace(context);
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (!stroke) return;
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
  }

  circle({ x, y }, radius, style) {
    this.path((context) => context.arc(x, y, radius, 0, 2 * Math.PI), style);
  }

  square({ x, y }, half, style) {
    this.path((context) => context.rect(x - half, y - half, 2 * half, 2 * half), style);
  }

  /** @param {Point[]} points */
  line(points, style) {
    this.path((context) => {
      for (const { x, y } of points) context.lineTo(x, y);
    }, style);
  }

  /** @param {number[][]} outline closed, round the origin @param {{size: number, angle?: number} & Style} style */
  shape({ x, y }, outline, { size, angle = 0, ...style }) {
    const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
    this.path((context) => {
      for (const [along, across] of outline) {
        context.lineTo(x + along * cos - across * sin, y + along * sin + across * cos);
      }
      context.closePath();
    }, style);
  }

  picture(image, { x, y }, radius, alpha = 1) {
    this.context.globalAlpha = alpha;
    this.context.drawImage(image, x - radius, y - radius, 2 * radius, 2 * radius);
  }

  write(words, { x, y }, { fill, size = 11, align = "center", alpha = 1 }) {
    const font = `${size}px ${FONT}`;
    Object.assign(this.context, { font, fillStyle: fill, textAlign: align, globalAlpha: alpha });
    this.context.textBaseline = "middle";
    this.context.fillText(words, x, y);
  }
}

export function widthOf(words, size = 11) {
  return words.length * size * LETTER_WIDTH;
}

const pictures = new Map();

/**
 * A round gradient, painted once.
 * @param {string[]} colours from the light to the rim
 * @param {number} light how far it is off centre, as a share of the radius
 */
export function orb(colours, light = 0) {
  const key = colours.join();
  if (!pictures.has(key)) pictures.set(key, paintOrb(colours, light));
  return pictures.get(key);
}

function paintOrb(colours, light, radius = 48) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * radius, height: 2 * radius });
  const context = canvas.getContext("2d");
  const lit = radius * (1 - light);
  const gradient = context.createRadialGradient(lit, lit, 0, radius, radius, radius);
  for (const [nth, colour] of colours.entries()) gradient.addColorStop(nth / (colours.length - 1), colour);
  context.fillStyle = gradient;
  context.arc(radius, radius, radius, 0, 2 * Math.PI);
  context.fill();
  return canvas;
}
