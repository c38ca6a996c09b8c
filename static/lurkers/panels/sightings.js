/** What is known of a planet, a ship or a minefield that is not the player's to command, and how old it is. */

import { html } from "../../matches/drawing.js";
import { counted, figure } from "../../matches/words.js";
import { openSimulator } from "../battle/dialogs.js";
import { banner } from "../names.js";
import { distance, isAt, locate, radiusOfField, sightings } from "../things.js";
import { buttons, command, facts, grid, heading, note } from "./controls.js";
import { aboutHull } from "./hulls.js";
import { aboutNatives, climateOf, stockOf } from "./worlds.js";

const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
const MOST_SENDABLE = 3;

/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Desk} desk */
export function sightingPage(desk) {
  const found = locate(desk.view, desk.selected);
  return { planet: planetPage, contact: contactPage, field: fieldPage }[desk.selected.kind](desk, found);
}

function planetPage(desk, star) {
  const { view } = desk;
  const seen = sightings(view).planets[star.id];
  const holder = seen?.owner ? banner(desk, seen.owner) : "Nobody";
  return [
    facts({ Place: placeOf(star), "Held by": seen && holder, Seen: seen && dateOf(view, seen) }),
    seen?.survey ? survey(view, seen.survey) : note(unsurveyed(view)),
    seen?.owner && simulation(desk, { ...star, ...seen }),
    nearestShips(desk, star, "Send", (ship) => ({
      do: "course",
      ship,
      waypoints: [{ x: star.x, y: star.y }],
    })),
  ];
}

function unsurveyed({ empire }) {
  return empire
    ? "Unexplored. A ship in orbit would learn its climate, minerals and natives."
    : "Nothing else is public until the game ends.";
}

function survey(view, found) {
  const { goods, natives } = found;
  const colony = goods.clans > 0 && {
    Colonists: counted(goods.clans, "clan"),
    Factories: found.factories,
    Mines: found.mines,
    "Defence posts": found.posts,
    Starbase: found.has_base ? "Yes" : "No",
  };
  return [
    heading("Survey", html("small", {}, dateOf(view, found))),
    facts({
      Climate: climateOf(found),
      ...colony,
      Natives: natives ? counted(natives.clans, "clan") : "None",
    }),
    natives && note(aboutNatives(natives)),
    stockOf(found),
  ];
}

function contactPage(desk, ship) {
  const hull = desk.content.hulls[ship.hull];
  const intercepting = (own) => ({ do: "mission", ship: own, mission: "intercept", target: ship.id });
  return [
    facts({
      Owner: banner(desk, ship.owner),
      Seen: dateOf(desk.view, ship),
      Place: placeOf(ship),
      Mass: `${figure(ship.mass)} kt`,
      Warp: ship.warp,
      "Last move": moveOf(ship.last_move),
    }),
    heading(hull.name, html("small", {}, hull.role)),
    note(html("b", {}, hull.blurb), " ", aboutHull(hull)),
    simulation(desk, ship),
    ship.turn >= desk.view.turn && nearestShips(desk, ship, "Intercept", intercepting),
    ship.turn >= desk.view.turn &&
      desk.canOrder &&
      note("An interceptor attacks only its enemy, which you name on its Mission page."),
  ];
}

function fieldPage(desk, field) {
  const danger = field.is_web
    ? "A web stops the enemy ships that it catches, and drains their fuel."
    : "Each light-year inside risks a hit for its owner's enemies.";
  return [
    facts({
      Owner: banner(desk, field.owner),
      Seen: field.turn && dateOf(desk.view, field),
      Centre: placeOf(field),
      Radius: `${radiusOfField(field)} ly`,
      Mines: figure(field.units),
    }),
    note(`${danger} It shrinks a little each turn, and ships with beams can sweep it.`),
  ];
}

function simulation(desk, right) {
  const onclick = () => openSimulator(desk.table, desk.view, { right });
  return desk.view.empire && buttons(command(desk, "Simulate a <b>attle", { id: "simulate", onclick }));
}

/** @param {(ship: number) => object} orderFor */
function nearestShips(desk, place, verb, orderFor) {
  const { ships, ship_forecasts } = desk.view;
  const away = Object.values(ships).filter((ship) => !isAt(ship, place));
  away.sort((one, other) => distance(one, place) - distance(other, place));
  const row = ({ id, name, ...ship }) => {
    const onclick = async () => (await desk.order([orderFor(id)])) && desk.select({ kind: "ship", id });
    const send = command(desk, verb, { id: `send-${id}`, "aria-label": `${verb}: ${name}`, onclick });
    return [
      [name, ship_forecasts[id]?.is_idle && html("small", {}, "idle")],
      `${Math.round(distance(ship, place))} ly`,
      send,
    ];
  };
  return (
    desk.canOrder &&
    away.length > 0 && [heading("Your nearest ships"), grid(null, away.slice(0, MOST_SENDABLE).map(row))]
  );
}

function dateOf(view, { turn }) {
  const age = view.turn - turn;
  return age > 0 ? html("span", { class: "warn" }, `Turn ${turn}, ${counted(age, "turn")} ago`) : "This turn";
}

function placeOf({ x, y }) {
  return `${x}, ${y}`;
}

function moveOf([x, y]) {
  const way = COMPASS.at(Math.round(Math.atan2(y, x) / (Math.PI / 4)));
  return x || y ? `${Math.round(Math.hypot(x, y))} ly ${way}` : "None seen";
}
