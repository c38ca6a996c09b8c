/** The castle itself: floors, walls, doors, and what is written in each room. */

import { svg, symbol } from "../../matches/drawing.js";
import { boxOf, ROOM } from "./geometry.js";

const DOOR = { length: 26, thickness: 7 };
const LETTER = 5.6; // the width of one, in a room's name
const STOCK_WIDTH = 27;

export function patterns() {
  const tile = (id, width, height, d) =>
    svg("pattern", { id, width, height, patternUnits: "userSpaceOnUse" }, svg("path", { d }));
  return svg(
    "defs",
    {},
    tile("boards", 55, 32, "M0 0h55M0 16h55M14 0v16M41 16v16"),
    tile("flagstones", 22, 20, "M0 0h22M0 0v20"),
    tile("hatching", 10, 10, "M-1 11 11-1M-1 1 1-1M9 11l2-2"),
    tile("stipple", 10, 10, "M4 6l2-2"),
  );
}

export function floors({ spaces }) {
  return spaces.map((space) =>
    svg(
      "g",
      { class: space.corridor ? "floor corridor" : "floor", "data-room": space.number },
      svg("rect", boxOf(space)),
      svg("rect", { ...boxOf(space), class: "paving" }),
    ),
  );
}

export function walls({ spaces, columns, rows }) {
  const sides = spaces.flatMap((space) => {
    const { x, y, width, height } = boxOf(space);
    return [
      { side: space.east, x: x + width, y, across: 0, down: height },
      { side: space.south, x, y: y + height, across: width, down: 0 },
    ];
  });
  const built = sides.filter(({ side }) => side !== "open");
  const d = built.map(({ x, y, across, down }) => `M${x} ${y}l${across} ${down}`).join("");
  return [
    svg("path", { class: "wall-shadow", d }),
    svg("path", { class: "wall", d }),
    svg("rect", { class: "wall outer", width: columns * ROOM.width, height: rows * ROOM.height }),
    built.filter(({ side }) => side === "door").map(door),
  ];
}

function door({ x, y, across, down }) {
  const [width, height] = across ? [DOOR.length, DOOR.thickness] : [DOOR.thickness, DOOR.length];
  const corner = { x: x + (across - width) / 2, y: y + (down - height) / 2 };
  return svg("rect", { class: "door", ...corner, width, height, rx: 1 });
}

export function nameplates({ spaces }) {
  return spaces.map((space) => {
    const { x, y, width } = boxOf(space);
    const words = `${space.name} ${space.number}`;
    const room = width - 10 - (space.weapon ? STOCK_WIDTH : 0);
    const squeeze = words.length * LETTER > room && { textLength: room, lengthAdjust: "spacingAndGlyphs" };
    const css = space.corridor ? "nameplate faint" : "nameplate";
    return svg("text", { class: css, x: x + width - 5, y: y + 15, ...squeeze }, words);
  });
}

/** @param {import("../lore.js").Lore} lore */
export function stocks(lore, view) {
  return lore.scenery.spaces
    .filter((space) => space.weapon)
    .map((space) => {
      const [{ x, y }, { icon, left }] = [boxOf(space), lore.weapon(view, space.weapon)];
      return svg(
        "g",
        { class: left ? "stock" : "stock gone" },
        symbol(icon, x + 13, y + 13, 17),
        svg("text", { x: x + 23, y: y + 16 }, left),
      );
    });
}
