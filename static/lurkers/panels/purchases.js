/** What a planet or its starbase can buy. What was bought this turn can be handed back. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { stepper } from "./amounts.js";
import { inWords } from "./goods.js";

/**
 * @param {import("../desk.js").Desk} desk
 * @param {{item: string, label: string, hasMost?: boolean}} what
 * @returns {any[]} a row of a grid: its name and price, how many there are, and the limit
 */
export function purchase(desk, planet, { item, label, hasMost = true }) {
  const offerIn = (view) => view.planet_forecasts[planet.id].offers[item];
  const read = (view) => {
    const { have, returnable, most } = offerIn(view);
    return { value: have, least: have - returnable, most: have + most };
  };
  const order = (_, count) => ({ do: "buy", planet: planet.id, item, count });
  const { price, limit } = offerIn(desk.view);
  return [
    [label, html("small", {}, inWords(price))],
    stepper(desk, { id: `buy-${item}`, label, read, order, hasMost }),
    html("span", { class: "dim" }, `/${figure(limit)}`),
  ];
}
