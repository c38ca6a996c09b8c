/** One of the player's planets: its stock, people, structures and code. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { amountField, stepper } from "./amounts.js";
import { planetCode } from "./codes.js";
import { command, grid, heading, labelled, note } from "./controls.js";
import { change, inWords } from "./goods.js";
import { governorButtons, governorGoals, STRUCTURES } from "./governor.js";
import { purchase } from "./purchases.js";
import { aboutNatives, climateOf, stockOf } from "./worlds.js";

/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Desk} desk */
export function colonyPage(desk, planet) {
  const forecast = desk.view.planet_forecasts[planet.id];
  const structures = Object.entries(STRUCTURES).map(([item, label]) =>
    purchase(desk, planet, { item, label }),
  );
  return [
    governorButtons(desk, planet),
    note(`${climateOf(planet)}. Room for ${figure(forecast.colonists.ceiling)} clans.`),
    stockOf(planet, forecast.produce),
    heading("People", safeTax(desk, planet, forecast)),
    people(desk, planet, forecast),
    planet.natives && note(aboutNatives(planet.natives)),
    heading("Structures"),
    grid(null, structures),
    governorGoals(desk, planet),
    heading("Other orders"),
    saleOfSupplies(desk, planet, forecast.offers.money),
    forecast.offers.base && newBase(desk, planet, forecast.offers.base),
    planetCode(desk, planet),
  ];
}

/** A column for the colonists, and one for any natives. */
function people(desk, planet, forecast) {
  const now = { colonists: { ...planet, clans: planet.goods.clans }, natives: planet.natives };
  const peoples = Object.keys(now).filter((who) => now[who]);
  const row = (name, cell) => [name, ...peoples.map((who) => cell(forecast[who], who))];
  const trend = (what) => (next, who) => [figure(now[who][what]), " ", change(next[what] - now[who][what])];
  return grid(planet.natives && ["", "Colonists", "Natives"], [
    row("Clans", trend("clans")),
    row("Happiness", trend("happiness")),
    row("Tax %", (_, who) => taxRate(desk, planet, who)),
    row("Pays", ({ income }) => `${figure(income)} MC`),
    row("Safe tax", ({ safe_tax }) => `${safe_tax}%`),
  ]);
}

function taxRate(desk, { id }, who) {
  const read = (view) => ({ value: taxesIn(view, id)[who], least: 0, most: 100 });
  const order = (rate) => ({ do: "tax", planet: id, ...taxesIn(desk.view, id), [who]: rate });
  return stepper(desk, { id: `tax-${who}`, label: `Tax on the ${who}`, read, order, top: 100 });
}

/** The governor's, if it sets them. */
function taxesIn(view, id) {
  const [planet, forecast] = [view.planets[id], view.planet_forecasts[id]];
  const { colonists, natives } = planet.governor.sets_tax
    ? forecast
    : { colonists: planet, natives: planet.natives };
  return { colonists: colonists.tax, natives: natives?.tax };
}

function safeTax(desk, planet, { colonists, natives }) {
  if (planet.governor.sets_tax) return html("small", {}, "The governor sets the tax");
  const order = { do: "tax", planet: planet.id, colonists: colonists.safe_tax, natives: natives?.safe_tax };
  const title = "The highest rates that do the people no harm";
  return command(desk, "Safe <t>ax", { id: "safe-tax", title, onclick: () => desk.order([order]) });
}

function saleOfSupplies(desk, { id }, { returnable: sold, most }) {
  const sell = async (total) =>
    total === sold || desk.order([{ do: "buy", planet: id, item: "money", count: total - sold }]);
  const field = amountField(desk, { id: "sell", value: sold, most: sold + most }, sell);
  return labelled("Sell supplies", field, html("small", {}, "at 1 MC each"));
}

function newBase(desk, planet, { price, have, most }) {
  const onclick = () => desk.order([{ do: "buy", planet: planet.id, item: "base", count: have ? -1 : 1 }]);
  const attributes = { id: "build-base", class: have || most ? "" : "blocked", onclick };
  const words = have ? "A starbase will stand here next turn." : inWords(price);
  return html(
    "div",
    { class: "offer" },
    command(desk, have ? "Cancel the <b>ase" : "Build a <b>ase", attributes),
    html("small", {}, words),
  );
}
