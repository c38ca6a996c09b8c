/** What is said of any planet, whoever holds it. */

import { capitalised, figure } from "../../matches/words.js";
import { grid } from "./controls.js";
import { change, GOODS, MINERALS } from "./goods.js";

/** Up to each temperature, as the map colours them. */
const CLIMATES = [
  [14, "arctic"],
  [39, "cool"],
  [64, "temperate"],
  [84, "warm"],
  [Infinity, "desert"],
];
const SPECIES = {
  humanoid: "A new starbase here has hull tech 10.",
  bovinoid: "They make supplies.",
  reptilian: "They double the mines' yield.",
  avian: "They bear high taxes cheerfully.",
  amorphous: "They pay no tax, and eat colonists.",
  insectoid: "They pay double tax.",
  amphibian: "A new starbase here has beam tech 10.",
  mechanoid: "A new starbase here has engine tech 10.",
  siliconoid: "A new starbase here has tube tech 10.",
};

export function climateOf({ temp }) {
  return `${temp}°, ${CLIMATES.find(([hottest]) => temp <= hottest)[1]}`;
}

export function aboutNatives({ species, government }) {
  return `${capitalised(species)} natives, government ${government} of 9. ${SPECIES[species]}`;
}

/** @param {any} world a planet or a survey @param {any} [produce] next turn's, if it is known */
export function stockOf({ goods, ground, density }, produce) {
  const stock = (good) => [GOODS[good], figure(goods[good]), ...(produce ? [change(produce[good])] : [])];
  const minerals = MINERALS.map((good) => [...stock(good), figure(ground[good]), `${density[good]}%`]);
  const others = ["supplies", "money"].map((good) => [...stock(good), "", ""]);
  return grid(["", "Stock", ...(produce ? ["Next"] : []), "Ground", "Density"], [...minerals, ...others]);
}
