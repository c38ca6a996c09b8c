/** A ship's holds, and transfers between it and the planet below or another ship. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { fullNameOf } from "../names.js";
import { locate } from "../things.js";
import { stepper } from "./amounts.js";
import { choice, grid, heading, labelled, note } from "./controls.js";
import { GOODS, inWords, MOST_MONEY_ABOARD } from "./goods.js";
import { quickLoading } from "./loading.js";
import { thingsAt } from "./neighbours.js";

export class Cargo {
  #desk;
  #chosen = ""; // the partner's key

  /** @param {import("../desk.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    desk.on("select", () => {
      this.#chosen = "";
    });
  }

  section(ship) {
    const desk = this.#desk;
    const { cargo, tank } = desk.content.hulls[ship.design.hull];
    const partners = thingsAt(desk.view, ship).filter(({ kind, id }) => kind !== "ship" || id !== ship.id);
    const partner = partners.find((each) => keyOf(each) === this.#chosen) ?? partners[0];
    const held = cargo - desk.view.ship_forecasts[ship.id].room;
    return [
      heading("Cargo", html("small", {}, `hold ${held}/${cargo} · tank ${ship.goods.fuel}/${tank}`)),
      partner?.kind === "planet" && quickLoading(desk, ship),
      partners.length > 1 && !desk.isHistory && this.#choiceOf(partners, partner),
      grid(
        ["", "Aboard", partner ? this.#titleOf(partner) : ""],
        [
          ...Object.keys(GOODS).map((good) => this.#row(ship, partner, good)),
          this.#ammunition(ship, partner),
        ],
      ),
      pending(ship),
    ];
  }

  #choiceOf(partners, partner) {
    const options = partners.map((each) => [keyOf(each), fullNameOf(this.#desk, each)]);
    const choose = (key) => {
      this.#chosen = key;
      this.#desk.redraw();
    };
    return labelled("Swap with", choice({ id: "partner" }, options, keyOf(partner), choose));
  }

  #titleOf(partner) {
    if (!ownedIn(this.#desk.view, partner)) return "To hand over";
    return partner.kind === "planet" ? "Planet" : "Other ship";
  }

  #row({ id, goods, design }, partner, good) {
    const desk = this.#desk;
    if (!partner) return [GOODS[good], figure(goods[good]), ""];
    const read = (view) => {
      const value = view.ships[id].goods[good];
      const limits = { fuel: desk.content.hulls[design.hull].tank, money: MOST_MONEY_ABOARD };
      const room = limits[good] ?? value + view.ship_forecasts[id].room;
      return { value, least: 0, most: Math.min(room, value + stockAcross(view, id, partner, good)) };
    };
    const other = partner.kind === "planet" ? null : partner.id;
    const order = (_, count) => ({
      do: "transfer",
      ship: id,
      other,
      goods: { [good]: count },
      as_much_as_fits: Math.abs(count) > 1,
    });
    const dial = { id: `cargo-${good}`, label: `${GOODS[good]} aboard`, read, order, hasEnds: true };
    return [GOODS[good], stepper(desk, dial), figure(stockAcross(desk.view, id, partner, good))];
  }

  /** From a starbase, or from one of the player's ships. */
  #ammunition({ id, design, ammo }, partner) {
    const desk = this.#desk;
    if (!design.tubes && !desk.content.hulls[design.hull].bays) return null;
    const label = design.tubes ? "Torpedoes" : "Fighters";
    const source = partner && ownedIn(desk.view, partner);
    if (!source?.base && !source?.design) return [label, figure(ammo), ""];
    const read = (view) => {
      const value = view.ships[id].ammo;
      const supply = source.base
        ? armoury(desk, view.planets[source.id], design)
        : view.ships[source.id].ammo;
      return { value, least: 0, most: value + Math.min(supply, view.ship_forecasts[id].room) };
    };
    const order = (_, count) =>
      source.base
        ? { do: "arm", ship: id, count }
        : { do: "transfer", ship: id, other: source.id, goods: {}, ammo: count };
    const name = [
      label,
      source.base && html("small", {}, `more at ${priceOfAmmo(desk, source, design).money} MC`),
    ];
    const stock = source.base ? stored(source.base, design) : source.ammo;
    return [
      name,
      stepper(desk, { id: "cargo-ammo", label: `${label} aboard`, read, order, hasEnds: true }),
      figure(stock),
    ];
  }
}

function keyOf({ kind, id }) {
  return `${kind}-${id}`;
}

function ownedIn(view, thing) {
  return thing.kind === "planet" ? view.planets[thing.id] : thing.kind === "ship" && locate(view, thing);
}

/** The partner's own stock, or else what is waiting to be handed to it. */
function stockAcross(view, ship, partner, good) {
  const { drop, gift } = view.ships[ship];
  const waiting = partner.kind === "planet" ? drop : gift?.ship === partner.id && gift.goods;
  return (ownedIn(view, partner)?.goods || waiting)?.[good] ?? 0;
}

function pending({ drop, gift }) {
  return [
    drop &&
      inWords(drop) &&
      note(html("b", {}, `Landing this turn: ${inWords(drop)}.`), " The ship need not wait."),
    gift && inWords(gift.goods) && note(html("b", {}, `For ship #${gift.ship}: ${inWords(gift.goods)}.`)),
  ];
}

function stored(base, { tubes, torp_type }) {
  return tubes ? (base.torpedoes[torp_type] ?? 0) : base.fighters;
}

function priceOfAmmo({ content, view }, planet, { tubes, torp_type }) {
  if (!tubes) return view.planet_forecasts[planet.id].offers.fighters.price;
  return { money: content.tubes[torp_type].torpedo_money, tri: 1, dur: 1, mol: 1 };
}

/** What the base has, and what it could buy. */
function armoury(desk, planet, design) {
  const price = Object.entries(priceOfAmmo(desk, planet, design)).filter(([, each]) => each);
  const canMake = !design.tubes || desk.content.tubes[design.torp_type].tech <= planet.base.tech.tubes;
  const affordable = Math.min(...price.map(([good, each]) => Math.floor(planet.goods[good] / each)));
  return stored(planet.base, design) + (canMake ? affordable : 0);
}
