/** Finds a planet or a ship by its name or number. */

import { html } from "../../matches/drawing.js";
import { gistOf, nameOf } from "../names.js";
import { sightings } from "../things.js";

const MOST_FOUND = 6;

/** @param {import("../desk.js").Desk} desk @param {(thing: import("../desk.js").Thing) => void} goTo */
export function offerSearch(desk, goTo) {
  const [field, list] = [document.getElementById("search"), document.getElementById("found")];
  const go = (thing) => {
    field.value = "";
    list.replaceChildren();
    document.activeElement.blur();
    goTo(thing);
  };
  field.oninput = () => {
    const rows = find(desk, field.value).map((thing) => row(desk, thing, () => go(thing)));
    const nothing = field.value.trim() && html("p", { class: "dim" }, "Nothing by that name.");
    list.replaceChildren(...(rows.length ? rows : [nothing]));
  };
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.click();
  };
  list.onmousedown = (event) => event.preventDefault(); // the list shows only while the search has the focus
}

function find(desk, typed) {
  const { view } = desk;
  const sought = typed.trim().toLowerCase().replace(/^#/, "");
  const kinds = Object.entries({ planet: view.chart, ship: view.ships, contact: sightings(view).ships });
  const all = kinds.flatMap(([kind, each]) => Object.values(each).map(({ id }) => ({ kind, id })));
  const place = (thing) =>
    thing.id === Number(sought) ? 0 : nameOf(desk, thing).toLowerCase().indexOf(sought);
  const found = sought ? all.filter((thing) => place(thing) >= 0) : [];
  const rank = (thing) => (thing.id === Number(sought) ? 0 : place(thing) + nameOf(desk, thing).length / 100);
  return found.sort((one, other) => rank(one) - rank(other)).slice(0, MOST_FOUND);
}

function row(desk, thing, onclick) {
  const gist = html("small", {}, gistOf(desk, thing));
  return html(
    "button",
    { type: "button", class: "map-link", onclick },
    `${nameOf(desk, thing)} #${thing.id}`,
    gist,
  );
}
