/** Where a ship is going, how fast, and what that will burn. */

import { html } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { placeName } from "../names.js";
import { command, grid, heading, note } from "./controls.js";
import { aboutParts } from "./hulls.js";
import { aboutMission } from "./mission.js";

const WARPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Desk} desk */
export function courseOf(desk, ship) {
  const forecast = desk.view.ship_forecasts[ship.id];
  const halt = { id: "halt", onclick: () => desk.order([{ do: "course", ship: ship.id, waypoints: [] }]) };
  return [
    condition(desk, ship, forecast),
    (ship.mission !== "none" || ship.enemy) && note(aboutMission(desk, ship)),
    heading(titleOf(ship), (forecast.legs.length > 0 || ship.route) && command(desk, "<H>alt", halt)),
    forecast.legs.length ? legs(desk, ship, forecast) : note(standstill(desk, ship)),
    warps(desk, ship, forecast),
  ];
}

function titleOf({ route, mission }) {
  return route ? "On a route" : mission === "intercept" ? "Intercepting" : "Course";
}

function standstill(desk, ship) {
  const tug = Object.values(desk.view.ships).find(
    ({ mission, target }) => mission === "tow" && target === ship.id,
  );
  if (tug) return `${tug.name} is set to tow it.`;
  const hint = desk.canOrder ? " Press Plot course, and then a place on the map." : "";
  return `It stays at ${placeName(desk.view, ship)}.${hint}`;
}

function condition({ content }, { design, crew, damage, is_cloaked }, { mass }) {
  const hull = content.hulls[design.hull];
  return note(
    html("b", {}, `${hull.name} ${hull.role}`),
    ` · ${mass} kt · crew ${crew}/${hull.crew} · ${aboutParts(content, design)}`,
    hull.bays > 0 && `, ${counted(hull.bays, "bay")}`,
    is_cloaked && " · cloaked",
    damage > 0 && html("span", { class: "bad" }, ` · ${damage}% damaged`),
  );
}

function legs(desk, ship, forecast) {
  const row = ({ to, distance, arrives, fuel }, nth) => [
    placeName(desk.view, to),
    distance,
    arrives === null ? html("span", { class: "bad" }, "never") : html("b", {}, `turn ${arrives}`),
    fuel,
    remover(desk, ship, nth),
  ];
  return grid(["", "ly", "Arrives", "Fuel used", ""], forecast.legs.map(row));
}

function remover(desk, { id, waypoints, route, mission }, nth) {
  if (desk.isHistory || route || mission === "intercept" || waypoints.length < 2) return null;
  const onclick = () => desk.order([{ do: "course", ship: id, waypoints: waypoints.toSpliced(nth, 1) }]);
  return html(
    "button",
    { type: "button", class: "step", "aria-label": `Drop waypoint ${nth + 1}`, onclick },
    "×",
  );
}

function warps(desk, ship, { top_warp, best_warp, reach }) {
  const warp = (each) => {
    const attributes = {
      type: "button",
      id: `warp-${each}`,
      class: `step ${each > top_warp ? "blocked" : ""} ${each === best_warp ? "best" : ""}`,
      "aria-pressed": String(each === ship.warp),
      "data-key": { [ship.warp - 1]: ",", [ship.warp + 1]: "." }[each],
      title: "The keys , and . change the warp",
      onclick: () => desk.order([{ do: "course", ship: ship.id, warp: each }]),
    };
    return html("button", attributes, each);
  };
  return [
    html("div", { class: "warps", role: "group", "aria-label": "Warp" }, "Warp\u00a0", WARPS.map(warp)),
    note(reach > 0 && `${reach} ly a turn. `, `Fuel is cheap up to warp ${best_warp}.`),
  ];
}
