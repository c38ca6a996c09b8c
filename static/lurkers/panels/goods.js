/** How goods, and changes in them, are written. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";

export const GOODS = {
  fuel: "Fuel",
  tri: "Tri",
  dur: "Dur",
  mol: "Mol",
  supplies: "Supplies",
  clans: "Clans",
  money: "MC",
};
export const METALS = ["tri", "dur", "mol"];
export const MINERALS = ["fuel", ...METALS];
export const MOST_MONEY_ABOARD = 10_000;

/** @returns {string} as in "900 MC, 402 Tri" */
export function inWords(goods) {
  const unit = (good) => (good === "supplies" && goods[good] === 1 ? "supply" : GOODS[good]);
  const name = (good) =>
    ["fuel", "supplies", "clans"].includes(good) ? unit(good).toLowerCase() : unit(good);
  const present = [...new Set(["money", ...Object.keys(GOODS)])].filter((good) => goods[good] > 0);
  return present.map((good) => `${figure(goods[good])}\u00a0${name(good)}`).join(", ");
}

/** What the coming turn will add or take. */
export function change(amount) {
  if (!amount) return html("span", { class: "dim" }, "+0");
  return html(
    "span",
    { class: amount > 0 ? "good" : "bad" },
    amount > 0 ? "+" : "−",
    figure(Math.abs(amount)),
  );
}
