/** How the shell calls things. */

import { html } from "../matches/drawing.js";
import { counted } from "../matches/words.js";
import { isAt, locate, sightings } from "./things.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @param {Desk} desk @returns {string} what stands for an empire on the map, beside its colour */
export function tagOf({ content, view }, owner) {
  return content.races[owner].is_playable ? String(view.numbers[owner]) : "L";
}

/** @param {Desk} desk */
export function banner(desk, owner) {
  const tag = html("span", { class: "empire-tag" }, tagOf(desk, owner));
  return html("span", { class: desk.classOf(owner) }, tag, " ", desk.content.races[owner].name);
}

/** @param {Desk} desk @param {import("./desk.js").Thing} thing */
export function nameOf({ content, view }, thing) {
  const found = locate(view, thing);
  if (found.name) return found.name;
  const what = found.hull ? content.hulls[found.hull].name : found.is_web ? "web" : "minefield";
  return `${content.races[found.owner].adjective} ${what}`;
}

/** With its id, unless the name ends in that. @param {Desk} desk @param {import("./desk.js").Thing} thing */
export function fullNameOf(desk, thing) {
  const name = nameOf(desk, thing);
  return name.endsWith(` ${thing.id}`) ? name : `${name} #${thing.id}`;
}

/** @param {Desk} desk @param {import("./desk.js").Thing} thing @returns {string} a few words to go under its name */
export function gistOf(desk, thing) {
  const { content, view } = desk;
  if (thing.kind === "planet") return planetGist(desk, thing.id);
  const found = locate(view, thing);
  if (thing.kind === "ship")
    return `Your ${content.hulls[found.design.hull].name} · ${found.goods.fuel} kt of fuel`;
  const size = found.hull ? `${found.mass} kt at warp ${found.warp}` : counted(found.units, "mine");
  return size + dated(view, found);
}

function planetGist({ content, view }, id) {
  const [own, seen] = [view.planets[id], sightings(view).planets[id]];
  if (own) return `Yours · ${counted(own.goods.clans, "clan")}${own.base ? " · starbase" : ""}`;
  if (!seen) return "Unexplored";
  const climate = seen.survey ? ` · ${seen.survey.temp}°${seen.survey.natives ? " · natives" : ""}` : "";
  return (seen.owner ? content.races[seen.owner].name : "Unclaimed") + climate + dated(view, seen);
}

function dated(view, { turn }) {
  return turn < view.turn ? ` · seen in turn ${turn}` : "";
}

/** @returns {string} the planet that is there, or else the coordinates */
export function placeName({ chart }, place) {
  return Object.values(chart).find((star) => isAt(star, place))?.name ?? `${place.x}, ${place.y}`;
}
