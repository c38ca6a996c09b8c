/** What each list holds. A row is a record of the view, with the `thing` that it stands for. */

import { spelt } from "../../matches/words.js";
import { nameOf, placeName } from "../names.js";
import { sightings } from "../things.js";

/**
 * @typedef {object} List
 * @property {string} title
 * @property {string} none what is said when it is empty
 * @property {(view: any) => any[]} rows
 * @property {(desk: import("../desk.js").Desk) => Record<string, (row: any) => string | number | undefined>} columns
 *   by title; the first names the row
 */

const MINERALS = { Fuel: "fuel", Tri: "tri", Dur: "dur", Mol: "mol" };
const GOODS = { Clans: "clans", MC: "money", Supplies: "supplies", ...MINERALS };

/** @type {Record<string, List>} */
export const LISTS = {
  planets: {
    title: "Planets",
    none: "You have no planets.",
    rows: colonies,
    columns: () => ({
      Planet: (row) => row.name,
      Id: (row) => row.id,
      Temp: (row) => row.temp,
      ...amounts(GOODS, (row) => row.goods),
      Tax: (row) => row.forecast.colonists.tax,
      Happy: (row) => row.happiness,
      Income: (row) => row.forecast.produce.money,
      Mines: (row) => row.mines,
      Factories: (row) => row.factories,
      Posts: (row) => row.posts,
      Governor: (row) => governing(row.governor),
      Natives: (row) => row.natives && spelt(row.natives.species),
      "Native clans": (row) => row.natives?.clans,
      "Native tax": (row) => row.forecast.natives?.tax,
      "Native mood": (row) => row.natives?.happiness,
      Code: (row) => row.code,
      Needs: needs,
    }),
  },
  bases: {
    title: "Bases",
    none: "You have no starbases.",
    rows: (view) => colonies(view).filter(({ base }) => base),
    columns: ({ content }) => ({
      Base: (row) => row.name,
      Building: ({ base }) => (base.keel ? content.hulls[base.keel.hull].name : "Nothing"),
      ...amounts(
        { Hulls: "hulls", Engines: "engines", Beams: "beams", Tubes: "tubes" },
        ({ base }) => base.tech,
      ),
      ...amounts({ Defence: "defence", Fighters: "fighters", Damage: "damage" }, ({ base }) => base),
      ...amounts({ MC: "money", ...MINERALS }, (row) => row.goods),
      Duty: ({ base }) => spelt(base.duty),
    }),
  },
  ships: {
    title: "Ships",
    none: "You have no ships.",
    rows: (view) => rowsOf("ship", view.ships, (id) => ({ forecast: view.ship_forecasts[id] })),
    columns: ({ content, view }) => ({
      Ship: (row) => row.name,
      Id: (row) => row.id,
      Hull: (row) => content.hulls[row.design.hull].name,
      At: (row) => placeName(view, row),
      "Bound for": (row) => lastLeg(row) && placeName(view, lastLeg(row).to),
      Arrives: (row) => lastLeg(row)?.arrives,
      Warp: (row) => row.warp,
      Mission: (row) => (row.route ? "Freight route" : spelt(row.mission)),
      ...amounts(GOODS, (row) => row.goods),
      Ammo: (row) => row.ammo,
      Damage: (row) => row.damage,
      Code: (row) => row.code,
      Needs: needs,
    }),
  },
  contacts: {
    title: "Ships seen",
    none: "You have seen no foreign ships.",
    rows: (view) => rowsOf("contact", sightings(view).ships),
    columns: (desk) => ({
      Ship: (row) => nameOf(desk, row.thing),
      Id: (row) => row.id,
      Role: (row) => spelt(desk.content.hulls[row.hull].role),
      Mass: (row) => row.mass,
      Warp: (row) => row.warp,
      At: (row) => placeName(desk.view, row),
      "Seen in turn": (row) => row.turn,
    }),
  },
  worlds: {
    title: "Planets seen",
    none: "You know nothing yet of other planets.",
    rows: (view) =>
      rowsOf("planet", sightings(view).planets, (id) => view.chart[id]).filter(({ id }) => !view.planets[id]),
    columns: ({ content }) => ({
      Planet: (row) => row.name,
      Id: (row) => row.id,
      Owner: (row) => content.races[row.owner]?.name ?? "Nobody",
      "Seen in turn": (row) => row.turn,
      Temp: (row) => row.survey?.temp,
      Natives: ({ survey }) => survey?.natives && spelt(survey.natives.species),
      "Native clans": (row) => row.survey?.natives?.clans,
      ...amounts(MINERALS, (row) => row.survey?.ground),
      Posts: (row) => row.survey?.posts,
      Base: (row) => (row.survey?.has_base ? "Yes" : undefined),
    }),
  },
  fields: {
    title: "Minefields",
    none: "You know of no minefields.",
    rows: (view) => rowsOf("field", { ...sightings(view).fields, ...view.fields }),
    columns: (desk) => ({
      Field: (row) => nameOf(desk, row.thing),
      Id: (row) => row.id,
      Mines: (row) => row.units,
      At: (row) => placeName(desk.view, row),
      "Seen in turn": (row) => row.turn ?? desk.view.turn,
    }),
  },
};

function rowsOf(kind, records, more = () => ({})) {
  return Object.entries(records).map(([id, record]) => ({
    ...record,
    ...more(id),
    thing: { kind, id: Number(id) },
  }));
}

function colonies(view) {
  return rowsOf("planet", view.planets, (id) => ({ forecast: view.planet_forecasts[id] }));
}

/** @param {Record<string, string>} keys by title @param {(row: any) => any} holder */
function amounts(keys, holder) {
  return Object.fromEntries(Object.entries(keys).map(([title, key]) => [title, (row) => holder(row)?.[key]]));
}

function lastLeg({ forecast }) {
  return forecast?.legs.at(-1);
}

function needs({ forecast }) {
  return forecast?.warnings.join(" ") || (forecast?.is_idle ? "Orders" : undefined);
}

function governing({ sets_tax, mines, factories, posts }) {
  const builds = (mines || factories || posts) && `builds ${mines}/${factories}/${posts}`;
  return [sets_tax && "safe tax", builds].filter(Boolean).join(", ") || undefined;
}
