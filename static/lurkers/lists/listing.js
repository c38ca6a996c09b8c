/** One list as a table, with its order and its ticks. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { goTo } from "../sheets/parts.js";
import { isSame } from "../things.js";

const COLLATOR = new Intl.Collator("en", { numeric: true });

export class Listing {
  #desk;
  #list;
  #hasTicks;
  #redraw;
  #order = { column: 0, way: 1 };
  #ticked = new Set();
  #listed = [];

  /** @param {import("../desk.js").Desk} desk @param {import("./columns.js").List} list */
  constructor(desk, list, hasTicks, redraw) {
    this.#desk = desk;
    this.#list = list;
    this.#hasTicks = hasTicks;
    this.#redraw = redraw;
  }

  /** @returns {number[]} the ids of the rows in sight that are ticked, or of all of them if none is */
  get chosen() {
    const ticked = this.#listed.filter((id) => this.#ticked.has(id));
    return ticked.length ? ticked : this.#listed;
  }

  /** @param {string} filter words that a row must have */
  table(filter) {
    const columns = this.#list.columns(this.#desk);
    const all = this.#list
      .rows(this.#desk.view)
      .map((row) => ({ ...row, cells: Object.values(columns).map((read) => read(row) ?? null) }));
    const rows = all.filter(({ cells }) => matches(cells, filter)).sort((a, b) => this.#compare(a, b));
    this.#listed = rows.map(({ thing }) => thing.id);
    if (!rows.length) return html("p", { class: "dim" }, all.length ? "Nothing matches." : this.#list.none);
    const isNumber = (column) => all.some(({ cells }) => typeof cells[column] === "number");
    const headings = Object.keys(columns).map((title, nth) => this.#heading(title, nth, isNumber(nth)));
    const body = rows.map((row) => this.#row(row));
    return html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, body));
  }

  /** Blanks come last, either way. */
  #compare(one, other) {
    const { column, way } = this.#order;
    const [a, b] = [one.cells[column], other.cells[column]];
    if (a === null || b === null) return (a === null) - (b === null);
    return way * (typeof a === "number" ? a - b : COLLATOR.compare(a, b));
  }

  #heading(title, column, isNumber) {
    const way = this.#order.column === column && this.#order.way;
    const onclick = () => {
      this.#order = { column, way: way ? -way : isNumber ? -1 : 1 };
      this.#redraw();
    };
    const sort = way && (way > 0 ? "ascending" : "descending");
    const sorter = html("button", { type: "button", id: `sort-${column}`, onclick }, title);
    return html("th", { scope: "col", class: isNumber && "number", "aria-sort": sort }, sorter);
  }

  #row({ thing, forecast, cells: [name, ...rest] }) {
    const onclick = () => goTo(this.#desk, thing);
    const link = html("button", { type: "button", id: `row-${thing.id}`, class: "word-link", onclick }, name);
    const warning = forecast?.warnings.join(" ");
    const sign = warning ? html("span", { class: "warn", title: warning }, " !") : null;
    return html(
      "tr",
      { "aria-current": isSame(thing, this.#desk.selected) && "true" },
      html("th", { scope: "row" }, this.#hasTicks && this.#tick(thing.id, name), link, sign),
      rest.map(cell),
    );
  }

  #tick(id, name) {
    const onchange = () => {
      if (!this.#ticked.delete(id)) this.#ticked.add(id);
      this.#redraw();
    };
    const checked = this.#ticked.has(id);
    return html("input", { type: "checkbox", id: `tick-${id}`, "aria-label": name, checked, onchange });
  }
}

function matches(cells, filter) {
  const text = cells.join(" ").toLowerCase();
  const words = filter.toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word));
}

function cell(value) {
  return typeof value === "number" ? html("td", { class: "number" }, figure(value)) : html("td", {}, value);
}
