/** Draws what stands in the halls: fixtures, traps, loot and the openings into the dark. */

import { svg, symbol } from "../../matches/drawing.js";
import { drawHall, marksOf } from "./halls.js";
import { beyond, boxAround, boxOfSquare, CELL, centreOf, same } from "./squares.js";

export const FEATURE_ICONS = {
  crate: "wooden-crate",
  barrel: "barrel",
  tomb: "sarcophagus",
  chest: "locked-chest",
  campfire: "campfire",
  door: "wooden-door",
  gate: "dungeon-gate",
};
const OMENS = { goblin: "goblin-head", enemy: "evil-eyes", trap: "wolf-trap" };

export function drawThings(scenery, { fixtures, traps, loot, edges }) {
  return [
    ...fixtures.map(fixture),
    ...edges.map(opening),
    ...traps.map(({ trap, at }) => hazard(scenery.traps[trap].icon, at)),
    ...loot.map(({ item, at }, index) => dropped(scenery.items[item], at, index)),
  ];
}

/** A tile that is not yet laid, with what its marks foretell. */
export function drawUnlaid(scenery, hall) {
  const all = marksOf(scenery, hall);
  const tombs = all.filter(({ mark }) => mark === "tomb").map(({ at }) => at);
  const marks = all.map(({ at, mark }) => {
    if (mark === "tomb") {
      const foot = tombs.find((other) => same(other, beyond(at, "east")) || same(other, beyond(at, "south")));
      return foot && tomb([at, foot], mark);
    }
    if (mark in FEATURE_ICONS) return fixture({ feature: mark, squares: [at] });
    return mark in OMENS && standing(OMENS[mark], at, "omen");
  });
  return [drawHall(scenery, hall), marks];
}

function standing(picture, at, css, size = 32) {
  const [x, y] = centreOf(at);
  const shadow = svg("rect", { class: "backing", ...boxOfSquare(at, 4), rx: 12 });
  return svg("g", { class: `thing ${css}` }, shadow, symbol(picture, x, y, size));
}

function fixture({ feature, squares, spent, jammed }) {
  const css = `${feature} ${spent ? "spent" : ""}`;
  if (squares.length > 1) return tomb(squares, css);
  const picture = spent && feature === "chest" ? "open-chest" : FEATURE_ICONS[feature];
  const [cx, cy] = centreOf(squares[0]);
  const glows = !spent && (feature === "campfire" || feature === "gate");
  return svg(
    "g",
    {},
    glows && svg("circle", { cx, cy, r: 2 * CELL, fill: `url(#${feature}-glow)` }),
    standing(picture, squares[0], css, spent ? 24 : 32),
    jammed && svg("path", { class: "barred", d: `M${cx - 14} ${cy - 14}l28 28m0 -28l-28 28` }),
  );
}

function tomb(squares, css) {
  const slab = boxAround(squares.map((at) => boxOfSquare(at, 4)));
  const [x, y] = [slab.x + slab.width / 2, slab.y + slab.height / 2];
  const lid = svg(
    "g",
    { class: "lid" },
    svg("rect", { ...boxAround([slab], -3), rx: 4 }),
    symbol("death-skull", x, y, 22),
  );
  return svg("g", { class: `thing ${css}` }, svg("rect", { class: "slab", ...slab, rx: 5 }), lid);
}

function hazard(picture, at) {
  const [x, y] = centreOf(at);
  const plate = svg("path", { class: "plate", d: `M${x} ${y - 19}l19 19l-19 19l-19 -19z` });
  return svg("g", { class: "thing trap" }, plate, symbol(picture, x, y, 21));
}

function dropped(face, at, index) {
  const [x, y] = centreOf(at);
  const look = {
    class: "thing loot",
    "data-suit": face.kind,
    transform: `rotate(${((index * 17) % 40) - 14} ${x} ${y})`,
  };
  return svg(
    "g",
    look,
    svg("rect", { x: x - 12, y: y - 16, width: 24, height: 32, rx: 3 }),
    symbol(face.icon, x, y, 20),
  );
}

function opening({ at, side, obstacle }) {
  const outside = beyond(at, side);
  const [x, y] = centreOf(outside);
  return svg(
    "g",
    { class: `thing opening ${obstacle ? "spent" : ""}` },
    svg("rect", { ...boxOfSquare(outside, 3), rx: 17 }),
    symbol(obstacle ? "falling-rocks" : "torch", x, y, 22),
  );
}
