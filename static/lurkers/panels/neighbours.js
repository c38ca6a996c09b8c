/** Everything that is at the same place as the selection. */

import { html } from "../../matches/drawing.js";
import { nameOf } from "../names.js";
import { isAt, isSame, locate, sightings } from "../things.js";

/** @returns {import("../desk.js").Thing[]} the planet, the player's ships, and the others' that are there now */
export function thingsAt(view, place) {
  const kinds = Object.entries({ planet: view.chart, ship: view.ships, contact: sightings(view).ships });
  const isThere = (each) => isAt(each, place) && (each === place || (each.turn ?? view.turn) >= view.turn);
  return kinds.flatMap(([kind, all]) =>
    Object.values(all)
      .filter(isThere)
      .map(({ id }) => ({ kind, id })),
  );
}

/** @param {import("../desk.js").Desk} desk */
export function neighbours(desk) {
  const things = thingsAt(desk.view, locate(desk.view, desk.selected));
  const current = things.findIndex((thing) => isSame(thing, desk.selected));
  if (things.length < (current < 0 ? 1 : 2)) return null;
  const next = things[(current + 1) % things.length];
  const onward = { type: "button", id: "next-here", "data-key": "j", onclick: () => desk.select(next) };
  return html(
    "nav",
    { class: "neighbours", "aria-label": "At this place" },
    html("button", { ...onward, title: "The next thing at this place" }, html("kbd", {}, "J"), "Here:"),
    things.map((thing, nth) => chip(desk, thing, nth === current)),
  );
}

function chip(desk, thing, isCurrent) {
  const { view } = desk;
  const { owner } =
    thing.kind === "planet"
      ? (view.planets[thing.id] ?? sightings(view).planets[thing.id] ?? {})
      : locate(view, thing);
  const attributes = {
    type: "button",
    id: `here-${thing.kind}-${thing.id}`,
    class: `chip ${thing.kind} ${desk.classOf(owner)}`,
    "aria-current": isCurrent && "true",
    onclick: () => desk.select(thing),
  };
  return html("button", attributes, nameOf(desk, thing));
}
