/** A team game: who is beaten, and how the defence station stands. */

import { html } from "../../matches/drawing.js";
import { banner } from "../names.js";
import { placeLink } from "../sheets/parts.js";
import { proposals, rallies } from "../sheets/rallies.js";
import { isAt, isSame } from "../things.js";
import { codeButton } from "./codes.js";
import { meterRow, progressOf } from "./dues.js";

/** @param {import("../desk.js").Desk} desk */
export function causeOf(desk, cause) {
  const beaten = cause.toast.map((race) => [" ", banner(desk, race)]);
  return [
    beaten.length ? html("p", {}, "Counted as dead:", beaten) : null,
    html("h3", {}, "The defence station"),
    cause.station ? standing(desk, cause.station) : building(desk, cause),
  ];
}

function standing(desk, { at, radius, stable_until }) {
  const isStable = desk.view.turn <= stable_until;
  return [
    html("p", {}, "It stands at ", placeLink(desk, at), `, and shelters every colony within ${radius} ly.`),
    html(
      "p",
      { class: isStable ? "good" : "warn" },
      isStable ? `It is stable until turn ${stable_until}.` : "It is no longer stable, and may vanish.",
    ),
  ];
}

function building(desk, cause) {
  const places = cause.pledges.map(({ at }) => at);
  const sites = places.filter((at, nth) => places.findIndex((other) => isAt(other, at)) === nth);
  return [
    html("small", {}, "Enough empires must bring the cargo to one point between them, in pledged ships."),
    sites.length ? sites.map((at) => site(desk, cause, at)) : tally(cause, []),
    html("small", {}, "Pledges are counted when the host runs."),
    html("h3", {}, "Meeting points"),
    rallies(desk, "tracker"),
    bearers(desk),
  ];
}

function site(desk, cause, at) {
  const pledges = cause.pledges.filter((pledge) => isAt(pledge.at, at));
  const givers = pledges.map(({ owner }) => [" ", banner(desk, owner)]);
  return [html("p", {}, "Pledged at ", placeLink(desk, at), ":", givers), tally(cause, pledges)];
}

function tally({ races, price }, pledges) {
  const loads = pledges.map(({ goods }) => goods);
  return [meterRow("Empires", pledges.length, races), progressOf(loads, price)];
}

/** The ships that are pledged, those at a meeting point, and the one that is selected. */
function bearers(desk) {
  const { view, selected } = desk;
  const thingOf = ({ id }) => ({ kind: "ship", id });
  const isAtRally = (ship) => proposals(view).some(([, at]) => isAt(at, ship));
  const ships = Object.values(view.ships).filter(
    (ship) => ship.code === "DEF" || isAtRally(ship) || isSame(thingOf(ship), selected),
  );
  const line = (ship) =>
    html("li", {}, html("bdi", {}, ship.name), codeButton(desk, "Pledge", "DEF", thingOf(ship)));
  return [
    html("ul", { class: "lines" }, ships.map(line)),
    selected?.kind !== "ship" && html("small", {}, "Select a ship to pledge its cargo."),
  ];
}
