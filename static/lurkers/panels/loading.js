/** Quick loading: the usual cargoes, a button each. The server takes as much of each as there is, and as fits. */

import { counted } from "../../matches/words.js";
import { gistOf } from "../names.js";
import { sightings } from "../things.js";
import { buttons, command, note } from "./controls.js";
import { inWords, METALS } from "./goods.js";

const SETTLERS_SHARE = 0.8; // of the hold; the rest is supplies
const MONEY_TO_A_SUPPLY = 4; // which builds a factory or a mine
const CLANS_TO_A_COLONY = 100;
const DEFENDERS = { hardy: 10, raider: 5 };
const CARGO = [...METALS, "supplies", "clans", "money"];

/** @typedef {import("../desk.js").Desk} Desk */

/** For a ship in orbit. @param {Desk} desk */
export function quickLoading(desk, ship) {
  const { orbit, room } = desk.view.ship_forecasts[ship.id];
  const planet = desk.view.planets[orbit];
  const quick = (label, id, goods) => {
    const onclick = () => desk.order([{ do: "transfer", ship: ship.id, goods, as_much_as_fits: true }]);
    const title = inWords(
      Object.fromEntries(Object.entries(goods).map(([good, count]) => [good, Math.abs(count)])),
    );
    return command(desk, label, { id, title, disabled: !title, onclick });
  };
  const unload = quick("Unload <a>ll", "unload", leaving(ship.goods, 1));
  if (!planet) {
    const seen = sightings(desk.view).planets[orbit];
    const land = seen?.owner
      ? quick("<L>and all clans", "land", { clans: -ship.goods.clans })
      : quick("<L>and colonists", "land", colonyOf(ship.goods));
    return [
      note(`Below: ${gistOf(desk, { kind: "planet", id: orbit })}`),
      ship.goods.clans + (ship.drop?.clans ?? 0) > 0 && garrison(desk, seen),
      buttons(land, unload),
    ];
  }
  const fuel = Math.min(desk.content.hulls[ship.design.hull].tank - ship.goods.fuel, planet.goods.fuel);
  return [
    buttons(
      quick("<L>oad colonists", "load-clans", settlers(planet, room)),
      quick("Load me<t>als", "load-metals", metals(planet, room)),
    ),
    buttons(quick("<F>ill the tank", "fill-tank", { fuel }), unload),
  ];
}

/** What a landing would meet. */
function garrison({ content }, seen) {
  if (!seen?.owner || !seen.survey) return null;
  const { name, traits } = content.races[seen.owner];
  const worth = traits.map((trait) => DEFENDERS[trait]).find(Boolean);
  return note(
    `It has ${counted(seen.survey.goods.clans, "clan")} and ${counted(seen.survey.posts, "defence post")}.`,
    worth && ` The ${name} defend at ${worth} to 1.`,
  );
}

/** One of as many equal shares as there are colonies aboard. */
function colonyOf({ clans, supplies, money }) {
  return clans ? leaving({ clans, supplies, money }, 1 / Math.ceil(clans / CLANS_TO_A_COLONY)) : {};
}

function leaving(goods, share) {
  return Object.fromEntries(
    CARGO.filter((good) => goods[good]).map((good) => [good, -Math.round(goods[good] * share)]),
  );
}

/** At least half of the planet's people stay at home. */
export function settlers({ goods }, room) {
  const clans = Math.min(Math.ceil(room * SETTLERS_SHARE), Math.floor(goods.clans / 2));
  const supplies = Math.min(room - clans, goods.supplies, clans);
  return { clans, supplies, money: Math.min(goods.money, supplies * MONEY_TO_A_SUPPLY) };
}

/** Equal shares, and what one metal cannot fill goes to the others. */
function metals({ goods }, room) {
  const loaded = {};
  let left = room;
  for (const [nth, metal] of METALS.toSorted((one, other) => goods[one] - goods[other]).entries()) {
    loaded[metal] = Math.min(goods[metal], Math.floor(left / (METALS.length - nth)));
    left -= loaded[metal];
  }
  return loaded;
}
