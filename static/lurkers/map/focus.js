/** What the player is attending to: the selection with its reach, and whatever is under the pointer. */

import { fullNameOf, gistOf, nameOf } from "../names.js";
import { isSame, locate } from "../things.js";
import { paintCard } from "./labels.js";
import { radiusOf } from "./planets.js";
import { berthOf, paintVoyage } from "./ships.js";
import { JUMP } from "./zones.js";

const TURNS_OF_REACH = [1, 2, 3];
const HYPERJUMP = 350;
const MOST_LISTED = 5;

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Pen} pen @param {Desk} desk @param {import("./labels.js").Labels} labels */
export function paintReach(pen, { content, view, selected, errand }, labels) {
  if (!selected || selected.kind === "field") return;
  const found = locate(view, selected);
  const forecast = selected.kind === "ship" && (errand?.preview ?? view).ship_forecasts[selected.id];
  const reach = { planet: JUMP, contact: found.warp ** 2, ship: forecast?.reach }[selected.kind];
  const [at, stroke] = [pen.at(found), pen.inks.magenta];
  for (const turns of reach ? TURNS_OF_REACH.slice(0, forecast ? undefined : 1) : []) {
    const radius = reach * turns * pen.scale;
    pen.circle(at, radius, { stroke, alpha: 0.5 / turns, dash: forecast ? [] : [3, 5] });
    const words = forecast ? `${turns} turn${turns > 1 ? "s" : ""}` : `${reach} ly`;
    if (radius > 40)
      labels.add(words, { x: at.x, y: at.y - radius }, 0, { fill: stroke, size: 10, alpha: 0.8 }, "above");
  }
  if (forecast && isSetToJump(content, found)) {
    pen.circle(at, HYPERJUMP * pen.scale, { stroke, width: 20 * pen.scale, alpha: 0.2 }); // where it lands exactly
  }
  if (forecast?.field_radius) {
    pen.circle(at, forecast.field_radius * pen.scale, { stroke: pen.inks.amber, width: 2, dash: [2, 4] });
  }
}

function isSetToJump({ hulls }, { code, design }) {
  return code === "HYP" && hulls[design.hull].abilities.includes("hyperjump");
}

/** @param {Pen} pen @param {Desk} desk @param {import("./labels.js").Labels} labels */
export function paintCourse(pen, { view, selected, errand }, labels) {
  if (selected?.kind === "ship") paintVoyage(pen, errand?.preview ?? view, selected.id, labels);
}

/** @param {Pen} pen @param {Desk} desk */
export function paintSelection(pen, { selected }, scene) {
  const holds = ({ things }) => things.some((thing) => isSame(thing, selected));
  const [planet, stack, field] = [scene.planets, scene.stacks, scene.fields].map((all) => all.find(holds));
  if (planet) paintBrackets(pen, pen.at(planet), radiusOf(pen, planet) + 5, pen.inks.bright);
  if (stack) paintBrackets(pen, berthOf(pen, stack), 11, pen.inks.bright);
  if (field) pen.circle(pen.at(field), field.radius * pen.scale, { stroke: pen.inks.bright, width: 1.5 });
}

/** Where the guide to the first turns is pointing. @param {Pen} pen */
export function paintBeacon(pen, place, labels) {
  const [at, radius] = [pen.at(place), pen.planetRadius + 9];
  pen.circle(at, radius, { stroke: pen.inks.amber, width: 2, dash: [5, 3] });
  labels.add("try here", at, radius, { fill: pen.inks.amber }, "above");
}

/** @param {Pen} pen @param {Desk} desk @param {import("./spots.js").Spot} spot */
export function paintAim(pen, desk, spot) {
  const at = spot.stack && !desk.errand ? berthOf(pen, spot.stack) : pen.at(spot);
  const lines = desk.errand ? errandLines(pen, desk, spot) : thingLines(pen, desk, spot.things);
  if (!lines.length) return;
  paintBrackets(pen, at, pen.planetRadius + 7, pen.inks.amber);
  paintCard(pen, at, lines, desk.errand?.origin?.y > spot.y);
}

function errandLines({ inks }, desk, spot) {
  const { words = "", warning = "" } = desk.errand.reading?.(spot) ?? {};
  const name = spot.things.length ? nameOf(desk, spot.things[0]) : `${spot.x}, ${spot.y}`;
  const lines = [
    { words: name, fill: inks.bright },
    ...words.split("\n").map((line) => ({ words: line, fill: inks.gold })),
    { words: warning, fill: inks.red },
  ];
  return lines.filter((line) => line.words);
}

function thingLines({ inks }, desk, things) {
  const names = things.map((thing) => ({ words: fullNameOf(desk, thing), fill: inks.bright }));
  if (things.length === 1) return [...names, { words: gistOf(desk, things[0]), fill: inks.text }];
  const rest = { words: `and ${things.length - MOST_LISTED} more`, fill: inks.dim };
  return things.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), rest] : names;
}

function paintBrackets(pen, { x, y }, half, stroke) {
  const trace = (context) => {
    for (const [across, down] of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]) {
      context.moveTo(x + across * (half - 5), y + down * half);
      context.lineTo(x + across * half, y + down * half);
      context.lineTo(x + across * half, y + down * (half - 5));
    }
  };
  pen.path(trace, { stroke, width: 1.5 });
}
