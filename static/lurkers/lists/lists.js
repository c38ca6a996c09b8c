/** Sortable tables of everything that the empire has, or has seen. */

import { html } from "../../matches/drawing.js";
import { refill } from "../redrawing.js";
import { switches } from "../sheets/parts.js";
import { makeBulk } from "./bulk.js";
import { LISTS } from "./columns.js";
import { Listing } from "./listing.js";

const TITLES = Object.fromEntries(Object.entries(LISTS).map(([name, { title }]) => [name, title]));

/** @param {import("../desk.js").Desk} desk @returns {import("../desk.js").Panel} */
export function makeLists(desk) {
  let shown = "planets";
  const choose = (name) => {
    [shown, filter.value] = [name, ""];
    scroller.scrollTo(0, 0);
    draw();
  };
  const draw = () => {
    refill(tabs, switches("list", TITLES, shown, choose));
    refill(scroller, listings[shown].table(filter.value));
    bulk.element.hidden = shown !== "planets" || !desk.canOrder;
    bulk.draw();
  };
  const listings = Object.fromEntries(
    Object.entries(LISTS).map(([name, list]) => [name, new Listing(desk, list, name === "planets", draw)]),
  );
  const bulk = makeBulk(desk, () => listings.planets.chosen);
  const words = { placeholder: "Filter", "aria-label": "Show only the rows that have these words" };
  const filter = html("input", { id: "list-filter", type: "search", ...words, oninput: draw });
  const tabs = html("div", { class: "tool-row" });
  const scroller = html("div", { class: "list-rows" });
  const head = html("div", { class: "tool-row" }, tabs, filter);
  return { element: html("div", { class: "lists" }, head, scroller, bulk.element), draw };
}
