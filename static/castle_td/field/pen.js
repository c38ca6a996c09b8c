/** Plain shapes on a canvas whose unit is a square of the field. */

export const TURN = 2 * Math.PI;
export const INK = {
  night: "#0b0e17",
  white: "#ffffff",
  gold: "#ffd75f",
  amber: "#ffab4a",
  red: "#ff7a72",
  green: "#72e08a",
  cyan: "#5fe3e8",
  magenta: "#e08cff",
  frost: "#a8e6ff",
  poison: "#b6e03c",
  rope: "#f3e6c0",
  dust: "#c9a66b",
};

/** @typedef {CanvasRenderingContext2D} Pen */

/** @returns {Pen} of a new canvas, with so many pixels to a square */
export function sheet(width, height, pixels) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width * pixels), Math.ceil(height * pixels)];
  const pen = canvas.getContext("2d");
  pen.scale(pixels, pixels);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

export function disc(pen, [x, y], radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fillStyle = colour;
  pen.fill();
}

export function ring(pen, [x, y], radius, colour, width = 0.06) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  stroke(pen, colour, width);
}

export function block(pen, x, y, width, height, colour) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

export function line(pen, points, colour, width) {
  trace(pen, points);
  stroke(pen, colour, width);
}

export function polygon(pen, points, colour) {
  trace(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

/** Round all the squares within so many king's moves. */
export function frame(pen, [column, row], reach, colour, width = 0.06) {
  pen.beginPath();
  pen.roundRect(column - reach, row - reach, 2 * reach + 1, 2 * reach + 1, 0.15);
  stroke(pen, colour, width);
}

/** Centred, with a dark edge. Browsers round tiny fonts, so it is set large and scaled down. */
export function words(pen, [x, y], text, size, colour) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 24, size / 24);
  Object.assign(pen, { font: "24px VT323, monospace", textAlign: "center", textBaseline: "middle" });
  Object.assign(pen, { fillStyle: colour, strokeStyle: INK.night, lineWidth: 5 });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

/** @param {() => void} draw */
export function faintly(pen, opacity, draw) {
  const before = pen.globalAlpha;
  pen.globalAlpha = before * Math.max(0, opacity);
  draw();
  pen.globalAlpha = before;
}

/** @param {() => void} draw about the origin, facing right */
export function turned(pen, [x, y], angle, draw) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

export function dashed(pen, draw) {
  pen.setLineDash([0.16, 0.16]);
  draw();
  pen.setLineDash([]);
}

/** The point that far from another, in that direction. */
export function outFrom([x, y], angle, far) {
  return [x + Math.cos(angle) * far, y + Math.sin(angle) * far];
}

export function bearing(from, to) {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

function trace(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

export function stroke(pen, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
