/** Draws the town by night: the land, and each building in a box of 160 by 130. */

import { svg, symbol } from "../../matches/drawing.js";

const STARS = 70;

const shape = (css, d) => svg("path", { class: css, d });
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
const arch = (x, y, width, height) =>
  `M${x} ${y + height}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0v${height - width / 2}z`;
const windows = (...corners) =>
  corners.map(([x, y]) => [shape("lit", box(x, y, 14, 16)), shape("beams", `M${x + 7} ${y}v16m-7 -8h14`)]);
const sign = (picture, x, y) => [
  svg("circle", { class: "board", cx: x, cy: y, r: 15 }),
  symbol(picture, x, y, 21, { class: "emblem" }),
];

/** @type {Record<string, (picture: string) => any[]>} */
const FRONTS = {
  questmaster: (picture) => [
    shape("stone", box(14, 72, 132, 54)),
    shape("slate", "M6 74l18 -28h112l18 28z"),
    shape("stone light", box(56, 32, 48, 94)),
    shape("slate", "M50 34l30 -26l30 26z"),
    shape("cloth", "M80 9v-11l20 4l-19 5z"),
    shape("lit", arch(68, 92, 24, 34)),
    windows([26, 88], [120, 88]),
    sign(picture, 80, 60),
  ],
  merchant: (picture) => [
    shape("plaster", box(24, 52, 112, 74)),
    shape("tiles", "M14 56l66 -44l66 44z"),
    shape("lit", box(34, 84, 92, 26)),
    shape("linen", "M26 66h108l12 22h-132z"),
    shape("cloth", "M26 66h15l-8 22h-19zM57 66h15l-1 22h-19zM88 66h15l5 22h-19zM119 66h15l12 22h-19z"),
    ["broadsword", "round-potion", "key"].map((ware, index) =>
      symbol(ware, 52 + 28 * index, 100, 17, { class: "wares" }),
    ),
    shape("wood", box(28, 109, 104, 17)),
    sign(picture, 80, 43),
  ],
  inn: (picture) => [
    shape("smoke", "M117 8q-8 -8 2 -14t2 -14"),
    shape("stone", box(110, 10, 14, 30)),
    shape("stone light", box(22, 86, 108, 40)),
    shape("plaster", box(16, 50, 120, 38)),
    shape("beams", "M16 87h120M17 50v38M56 50v38M96 50v38M135 50v38"),
    shape("thatch", "M6 54l24 -32h92l24 32z"),
    windows([29, 61], [69, 61], [109, 61], [34, 97]),
    shape("lit", arch(64, 96, 22, 30)),
    sign(picture, 110, 105),
  ],
  books: (picture) => [
    shape("stone", box(84, 82, 54, 44)),
    shape("violet", "M84 62h42l20 22h-62z"),
    shape("stone light", "M38 126l4 -82h46l4 82z"),
    shape("violet", "M32 48q26 -16 36 -50q6 34 30 50z"),
    shape("lit", arch(55, 98, 20, 28)),
    windows([106, 94]),
    sign(picture, 65, 70),
  ],
  paths: (picture) => [
    shape("canvas far", "M84 118l34 -56l38 56z"),
    shape("canvas", "M4 126q36 -34 56 -86q20 52 56 86z"),
    shape("lit", "M44 126l16 -36l16 36z"),
    symbol("campfire", 128, 112, 30, { class: "fire" }),
    sign(picture, 60, 44),
  ],
  stash: (picture) => [
    shape("stone light", "M34 126v-84h14v10h12v-10h14v10h12v-10h14v10h12v-10h14v84z"),
    shape("beams", "M34 66h24m44 0h24M34 88h18m56 0h18M34 108h24m44 0h24"),
    shape("lit", arch(64, 92, 32, 34)),
    shape("beams", "M72 94v32m8 -34v34m8 -32v32m-24 -14h32"),
    sign(picture, 80, 72),
  ],
  graves: (picture) => [
    shape("turf", "M6 126q74 -40 148 0z"),
    symbol("evil-tree", 116, 78, 70, { class: "dead-wood" }),
    shape("stone", arch(24, 96, 18, 26)),
    symbol(picture, 68, 98, 48, { class: "headstone" }),
  ],
  mine: () => [
    shape("crag", "M-14 128l22 -50l20 -14l16 -34l34 -16l36 18l14 30l24 18l22 48z"),
    shape("pit", arch(50, 56, 60, 72)),
    symbol("evil-eyes", 80, 96, 26, { class: "eyes" }),
    shape("wood", `${box(44, 60, 9, 68)}${box(107, 60, 9, 68)}${box(36, 52, 88, 10)}`),
    [30, 130].map((x) => [
      svg("circle", { class: "halo", cx: x, cy: 88, r: 17 }),
      symbol("torch", x, 94, 26, { class: "fire" }),
    ]),
  ],
};

export function front(id, picture) {
  const ground = svg("ellipse", { class: "lamplight", cx: 80, cy: 126, rx: 84, ry: 11 });
  return svg(
    "svg",
    { class: "front", viewBox: "0 0 160 130", "aria-hidden": "true" },
    ground,
    FRONTS[id](picture),
  );
}

/** The sky keeps its shape, and the land stretches to fit, as the buildings' places do. */
export function backdrop() {
  const frame = (fit) => ({
    class: "backdrop",
    viewBox: "0 0 900 600",
    preserveAspectRatio: fit,
    "aria-hidden": "true",
  });
  const stars = Array.from({ length: STARS }, (_, star) =>
    svg("circle", {
      class: "star",
      cx: (star * star * 37 + star * 101) % 900,
      cy: (star * star * 13 + star * 59) % 190,
      r: 0.6 + (star % 3) * 0.4,
    }),
  );
  const moon = [
    svg("circle", { class: "halo", cx: 130, cy: 62, r: 40 }),
    svg("circle", { class: "moon", cx: 130, cy: 62, r: 24 }),
  ];
  const land = [
    shape(
      "far-hills",
      "M0 170l70 -50l60 36l90 -64l80 50l150 -128l120 104l70 -44l90 66l80 -50l90 60v450h-900z",
    ),
    shape("near-hills", "M0 215l110 -40l130 22l120 -70l90 -50l100 56l120 62l120 -26l110 40v400h-900z"),
    shape("meadow", "M0 235q220 -50 450 -62q230 12 450 62v365h-900z"),
    shape(
      "road",
      "M432 165h36q0 110 26 178q200 10 406 -6v48q-200 14 -394 6q14 110 44 209h-200q34 -100 46 -209q-200 8 -396 -6v-48q206 16 408 6q24 -70 24 -178z",
    ),
    shape("ruts", "M444 175q0 200 -34 425M457 175q2 200 36 425M0 361q450 18 900 0"),
  ];
  return [svg("svg", frame("xMinYMin slice"), stars, moon), svg("svg", frame("none"), land)];
}

export function pines(count) {
  return Array.from({ length: count }, () =>
    svg(
      "svg",
      { class: "pine", viewBox: "0 0 20 34", "aria-hidden": "true" },
      shape("", "M10 0l6 11h-3l5 9h-3l5 9h-8.500v5h-3v-5h-8.500l5 -9h-3l5 -9h-3z"),
    ),
  );
}
