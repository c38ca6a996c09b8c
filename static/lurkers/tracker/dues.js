/** What is wanted, and by when. */

import { html } from "../../matches/drawing.js";
import { counted, figure } from "../../matches/words.js";
import { GOODS } from "../panels/goods.js";

/** @param {Record<string, number>[]} loads what has been brought @param {Record<string, number>} price */
export function progressOf(loads, price) {
  const row = ([good, title]) => {
    const brought = loads.reduce((sum, load) => sum + load[good], 0);
    return meterRow(title, brought, price[good]);
  };
  return Object.entries(GOODS)
    .filter(([good]) => price[good])
    .map(row);
}

export function meterRow(title, have, need) {
  const css = have >= need ? "good" : "warn";
  return html(
    "div",
    { class: "due" },
    html("span", {}, title),
    html("progress", { class: `meter ${css}`, value: have, max: need, "aria-label": title }),
    html("span", { class: `number ${css}` }, `${figure(have)}/${figure(need)}`),
  );
}

/** @param {number} due the turn whose orders are the last in time */
export function deadline({ turn }, due) {
  if (due <= turn) return html("span", { class: "bad" }, "this turn");
  return html("span", { class: "gold" }, `turn ${due}, in ${counted(due - turn, "turn")}`);
}
