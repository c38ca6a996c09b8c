/** What could use the player's attention, by the server's forecasts. */

import { isSame } from "../things.js";

/** @typedef {import("../desk.js").Thing} Thing */

/** @returns {(Thing & {warnings: string[], isIdle: boolean})[]} ships first */
function holdings(view) {
  const forecasts = Object.entries({ ship: view.ship_forecasts, planet: view.planet_forecasts });
  return forecasts.flatMap(([kind, all]) =>
    Object.entries(all).map(([id, { warnings, is_idle }]) => ({
      kind,
      id: Number(id),
      warnings,
      isIdle: is_idle,
    })),
  );
}

export function idlers(view) {
  return holdings(view).filter(({ isIdle }) => isIdle);
}

export function worries(view) {
  return holdings(view).filter(({ warnings }) => warnings.length);
}

/** @param {Thing | null} selected @returns {Thing | undefined} the next idler, or if there is none, anything */
export function nextAfter(view, selected) {
  const all = holdings(view);
  const start = all.findIndex((each) => isSame(each, selected)) + 1;
  const round = [...all.slice(start), ...all.slice(0, start)];
  return round.find((each) => each.isIdle && !isSame(each, selected)) ?? round[0];
}
