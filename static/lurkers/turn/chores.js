/** What could use the player's attention, by the server's forecasts. */

import { isSame } from "../things.js";

/** @typedef {import("../desk.js").Thing} Thing */

/** @returns {(Thing & {warnings: string[], isIdle: boolean, page?: string})[]} ships first */
function holdings(view) {
  const forecasts = Object.entries({ ship: view.ship_forecasts, planet: view.planet_forecasts });
  return forecasts.flatMap(([kind, all]) =>
    Object.entries(all).map(([id, { warnings, is_idle }]) => ({
      kind,
      id: Number(id),
      warnings,
      isIdle: is_idle,
      page: kind === "planet" && is_idle && hasEmptyYard(view.planets[id]) ? "Shipyard" : undefined,
    })),
  );
}

function hasEmptyYard({ base }) {
  return base && !base.keel;
}

/** Shows one of the `holdings`, at the page where it wants an order. @param {import("../desk.js").Desk} desk */
export function attend(desk, holding) {
  desk.select(holding, { centre: true, page: holding?.page });
}

export function idlers(view) {
  return holdings(view).filter(({ isIdle }) => isIdle);
}

export function worries(view) {
  return [...debts(view), ...holdings(view).filter(({ warnings }) => warnings.length)];
}

/** What the Lurkers want by the end of this turn, and have not got. */
function debts({ tidings, turn, planets }) {
  const { offer, terms } = tidings ?? {};
  const at = ({ planet }, warning) => ({ kind: "planet", id: planet, warnings: [warning] });
  const isShort = ({ planet, delivery }) =>
    Object.keys(delivery).some((good) => planets[planet]?.goods[good] < delivery[good]);
  return [
    offer?.due <= turn &&
      planets[offer.planet]?.code !== "ACC" &&
      at(offer, "The Lurkers' offer lapses this turn."),
    terms?.due <= turn &&
      isShort(terms) &&
      at(terms, "The Lurkers' delivery is due, and it is not all there."),
  ].filter(Boolean);
}

/** @param {Thing | null} selected @returns {Thing | undefined} the next idler, or if there is none, anything */
export function nextAfter(view, selected) {
  const all = holdings(view);
  const start = all.findIndex((each) => isSame(each, selected)) + 1;
  const round = [...all.slice(start), ...all.slice(0, start)];
  return round.find(({ isIdle }) => isIdle) ?? round[0];
}
