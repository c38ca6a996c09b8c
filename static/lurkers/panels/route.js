/** A freight route: stops at planets, repeated until it is cancelled. */

import { html } from "../../matches/drawing.js";
import { distance, isAt } from "../things.js";
import { amountField } from "./amounts.js";
import { buttons, checkbox, command, grid, heading, note } from "./controls.js";
import { GOODS, inWords, METALS, MOST_MONEY_ABOARD } from "./goods.js";
import { settlers } from "./loading.js";

const SETTLERS = ["clans", "supplies", "money"];

/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Desk} desk */
export function routePage(desk, ship) {
  return ship.route ? stops(desk, ship) : offers(desk, ship);
}

function offers(desk, ship) {
  const depot = depotOf(desk.view, ship);
  if (desk.isHistory || !depot) return note("It has no route.");
  const { cargo } = desk.content.hulls[ship.design.hull];
  const ore = {
    ...Object.fromEntries(METALS.map((metal) => [metal, Math.floor(cargo / METALS.length)])),
    money: MOST_MONEY_ABOARD,
  };
  const begin = (prompt, stopsFor) => async () => {
    const far = await desk.pick({ prompt, kind: "planet" });
    if (far)
      desk.order([{ do: "route", ship: ship.id, stops: hereFirst(desk.view, ship, stopsFor(far.id)) }]);
  };
  const haul = begin("Fetch metals and money from which planet?", (planet) => [
    { planet, unload: ["clans", "supplies"], load: ore },
    { planet: depot.id, unload: [...METALS, "money"] },
  ]);
  const ferry = begin("Ferry colonists to which planet?", (planet) => [
    { planet: depot.id, unload: METALS, load: settlers(depot, cargo) },
    { planet, unload: SETTLERS },
  ]);
  return [
    note(
      "A ship on a route goes round its stops by itself, unloading, loading and refuelling, until you cancel it.",
    ),
    buttons(command(desk, "<H>aul metals", { id: "haul", onclick: haul })),
    note(`It brings a colony's metals and money to ${depot.name}.`),
    buttons(command(desk, "<F>erry colonists", { id: "ferry", onclick: ferry })),
    note(`It takes clans, supplies and money from ${depot.name} to another planet.`),
    note("Start with either. You can then add stops, and change what it does at each."),
  ];
}

/** So that it loads and takes on fuel before it sets out. */
function hereFirst({ chart }, ship, stops) {
  return isAt(ship, chart[stops[1].planet]) ? stops.toReversed() : stops;
}

/** The nearest starbase, or failing that, the nearest colony. */
function depotOf({ planets }, ship) {
  const nearest = Object.values(planets).sort((one, other) => distance(ship, one) - distance(ship, other));
  return nearest.find(({ base }) => base) ?? nearest[0];
}

function stops(desk, ship) {
  const rewrite = (change) =>
    desk.orderBy(({ ships }) => {
      const { route } = ships[ship.id];
      return route ? [{ do: "route", ship: ship.id, stops: change(route.stops) }] : [];
    });
  const add = async () => {
    const next = await desk.pick({ prompt: "Which planet is the next stop?", kind: "planet" });
    if (next) rewrite((all) => [...all, { planet: next.id }]);
  };
  return [
    heading("Stops"),
    ship.route.stops.map((_, nth) => stop(desk, ship.route, nth, rewrite)),
    note("At each stop it unloads, and then loads until that much is aboard. Open a stop to change it."),
    buttons(
      command(desk, "<A>dd a stop", { id: "add-stop", onclick: add }),
      command(desk, "Cancel the route", { id: "cancel-route", onclick: () => rewrite(() => []) }),
    ),
  ];
}

function stop(desk, route, nth, rewrite) {
  const { planet, unload, load } = route.stops[nth];
  const amend = (change) => rewrite((all) => all.with(nth, { ...all[nth], ...change(all[nth]) }));
  const row = ([good, name]) => {
    const tick = (isOn) =>
      amend(({ unload }) => ({
        unload: [...unload.filter((each) => each !== good), ...(isOn ? [good] : [])],
      }));
    const field = { id: `stop-${nth}-${good}`, label: `Load ${name}`, value: load[good] };
    return [
      name,
      checkbox({ "aria-label": `Unload ${name}` }, unload.includes(good), tick),
      amountField(desk, field, (amount) => amend(({ load }) => ({ load: { ...load, [good]: amount } }))),
    ];
  };
  const work = [
    unload.length && `Unloads ${unload.map((good) => GOODS[good]).join(", ")}.`,
    inWords(load) && `Loads ${inWords(load)}.`,
  ];
  const summary = [
    html("b", {}, desk.view.chart[planet].name),
    nth === route.next && html("span", { class: "gold" }, " next"),
    html("small", {}, work.filter(Boolean).join(" ") || "It only calls here."),
  ];
  const remove = { onclick: () => rewrite((all) => all.toSpliced(nth, 1)) };
  return html(
    "details",
    { id: `stop-${nth}`, class: "stop" },
    html("summary", {}, summary),
    grid(["", "Unload", "Load up to"], Object.entries(GOODS).map(row)),
    route.stops.length > 2 && buttons(command(desk, "Drop this stop", remove)),
  );
}
