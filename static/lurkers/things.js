/** Finds things in a view, whether they are the player's own, sighted, or laid open in a replay. */

const WIDEST_FIELD = 150;

/** @typedef {import("./desk.js").Thing} Thing */

/** @returns {{planets: object, ships: object, fields: object}} what is known of other empires, by id */
export function sightings({ panorama, empire }) {
  return (
    panorama ?? {
      planets: empire?.planets_seen ?? {},
      ships: empire?.ships_seen ?? {},
      fields: empire?.fields_seen ?? {},
    }
  );
}

/** @param {Thing} thing @returns {any} its record, which has `x` and `y`; nothing, if the view lacks it */
export function locate(view, { kind, id }) {
  if (kind === "planet") return view.chart[id];
  if (kind === "ship") return view.ships[id];
  if (kind === "contact") return sightings(view).ships[id];
  return view.fields[id] ?? sightings(view).fields[id];
}

/** Only a sighting comes with its radius. */
export function radiusOfField({ radius, units }) {
  return radius ?? Math.min(WIDEST_FIELD, Math.floor(Math.sqrt(units)));
}

export function isSame(one, other) {
  return Boolean(one && other) && one.kind === other.kind && one.id === other.id;
}

export function isAt(one, other) {
  return one.x === other.x && one.y === other.y;
}

export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
