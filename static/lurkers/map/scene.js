/** What the map draws, gathered once from each view. */

import { tagOf } from "../names.js";
import { radiusOfField, sightings } from "../things.js";
import { layers } from "./layers.js";
import { omensOf } from "./omens.js";

const FADE_A_TURN = 0.12;
const FAINTEST = 0.4;

/**
 * @typedef {object} Livery
 * @property {string} colour
 * @property {string} tag
 * @property {boolean} isOwn
 * @property {boolean} isLurker
 */

/**
 * @typedef {object} Stack an empire's ships at one place
 * @property {number} x
 * @property {number} y
 * @property {Livery} livery
 * @property {import("../desk.js").Thing[]} things
 * @property {any} lead the first ship, or its sighting
 * @property {number} berth 0 is the place itself, and the others lie round it
 * @property {number} angle
 * @property {number} alpha
 */

/** @param {import("../desk.js").Desk} desk */
export function sceneOf(desk) {
  const { view } = desk;
  const liveries = new Map();
  const liveryOf = (owner) => {
    if (!liveries.has(owner)) liveries.set(owner, livery(desk, owner));
    return liveries.get(owner);
  };
  return {
    view,
    planets: Object.values(view.chart).map((star) => planetOf(view, star, liveryOf)),
    stacks: stacksOf(view, liveryOf),
    fields: fieldsOf(view, liveryOf),
    flags: flagsOf(desk),
    omens: omensOf(view),
  };
}

function livery(desk, owner) {
  return {
    colour: desk.colourOf(owner),
    tag: tagOf(desk, owner),
    isOwn: owner === desk.view.empire?.race,
    isLurker: !desk.content.races[owner].is_playable,
  };
}

function freshness(view, { turn = view.turn }) {
  return turn >= view.turn ? 1 : Math.max(FAINTEST, 0.8 - FADE_A_TURN * (view.turn - turn - 1));
}

function planetOf(view, star, liveryOf) {
  const known = view.planets[star.id] ?? sightings(view).planets[star.id];
  const surface = view.planets[star.id] ?? known?.survey;
  return {
    ...star,
    things: [{ kind: "planet", id: star.id }],
    livery: known?.owner ? liveryOf(known.owner) : null,
    temp: surface?.temp,
    hasNatives: Boolean(surface?.natives),
    hasBase: Boolean(surface?.base || surface?.has_base),
    alpha: known?.owner ? Math.max(freshness(view, known), 0.65) : 1,
  };
}

/** @returns {Stack[]} */
function stacksOf(view, liveryOf) {
  const keyOf = ({ x, y }) => `${x},${y}`;
  const berths = new Map(Object.values(view.chart).map((star) => [keyOf(star), 1]));
  const stacks = new Map();
  const contacts = Object.values(sightings(view).ships).filter(
    ({ turn }) => layers.stale || turn >= view.turn,
  );
  for (const ship of [...Object.values(view.ships), ...contacts]) {
    const key = `${keyOf(ship)},${ship.owner},${ship.turn}`;
    if (!stacks.has(key)) {
      const berth = berths.get(keyOf(ship)) ?? 0;
      berths.set(keyOf(ship), berth + 1);
      const look = {
        livery: liveryOf(ship.owner),
        angle: headingOf(view, ship),
        alpha: freshness(view, ship),
      };
      stacks.set(key, { x: ship.x, y: ship.y, lead: ship, things: [], berth, ...look });
    }
    stacks.get(key).things.push({ kind: ship.design ? "ship" : "contact", id: ship.id });
  }
  return [...stacks.values()];
}

function headingOf(view, ship) {
  const to = ship.design && view.ship_forecasts[ship.id]?.legs[0]?.to;
  const [x, y] = to ? [to.x - ship.x, to.y - ship.y] : ship.last_move;
  return x || y ? Math.atan2(y, x) : -Math.PI / 2;
}

function fieldsOf(view, liveryOf) {
  return Object.values({ ...sightings(view).fields, ...view.fields }).map((field) => ({
    ...field,
    radius: radiusOfField(field),
    things: [{ kind: "field", id: field.id }],
    livery: liveryOf(field.owner),
    alpha: freshness(view, field),
  }));
}

function flagsOf(desk) {
  const { empire, rallies } = desk.view;
  if (!empire) return [];
  const proposed = Object.entries({ ...rallies, [empire.race]: empire.rally }).filter(([, at]) => at);
  return [
    ...empire.marks.map(({ at, text }) => ({ ...at, label: text })),
    ...proposed.map(([owner, at]) => ({
      ...at,
      label: `${desk.content.races[owner].adjective} rally`,
      colour: desk.colourOf(owner),
    })),
  ];
}
