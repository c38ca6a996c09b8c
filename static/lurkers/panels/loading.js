/** Quick loading: the usual cargoes, a button each. The server takes as much of each as there is, and as fits. */

import { buttons, command } from "./controls.js";
import { inWords, METALS } from "./goods.js";

const SETTLERS_SHARE = 0.8; // of the hold; the rest is supplies
const MONEY_TO_A_SUPPLY = 4; // which builds a factory or a mine
const CLANS_TO_A_COLONY = 100;
const CARGO = [...METALS, "supplies", "clans", "money"];

/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Desk} desk */
export function quickLoading(desk, ship) {
  const { orbit, room } = desk.view.ship_forecasts[ship.id];
  const planet = desk.view.planets[orbit];
  const quick = (label, id, goods, title = inWords(goods)) => {
    const onclick = () => desk.order([{ do: "transfer", ship: ship.id, goods, as_much_as_fits: true }]);
    const isUseful = Object.values(goods).some(Boolean);
    return command(desk, label, { id, "data-coach": id, title, disabled: !isUseful, onclick });
  };
  if (!orbit) return null;
  const unload = quick("Unload <a>ll", "unload", leaving(ship.goods, 1), "Everything but fuel");
  if (!planet) {
    const share = 1 / Math.max(1, Math.ceil(ship.goods.clans / CLANS_TO_A_COLONY));
    const landed = ship.goods.clans ? leaving({ ...ship.goods, tri: 0, dur: 0, mol: 0 }, share) : {};
    return buttons(
      quick("<L>and colonists", "land", landed, "A colony's share of the clans, supplies and money"),
      unload,
    );
  }
  const { tank } = desk.content.hulls[ship.design.hull];
  const fuel = Math.min(tank - ship.goods.fuel, planet.goods.fuel);
  return [
    buttons(
      quick("<L>oad colonists", "load-clans", settlers(planet, room)),
      quick("Load me<t>als", "load-metals", metals(planet, room)),
    ),
    buttons(quick("<F>ill the tank", "fill-tank", { fuel }), unload),
  ];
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
