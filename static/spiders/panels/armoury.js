/** The weapons: at a glance in the side panel, and in full on a sheet over the map. */

import { button, html, icon } from "../../matches/drawing.js";
import { refill } from "../../matches/refill.js";
import { effectWords } from "./parts.js";

const HEADINGS = ["Weapon", "Effect", "Hits", "Use", "Left", "Carried by"];

const sheet = document.getElementById("armoury");
const opener = document.querySelector("[data-tool=open-armoury]");

export function offerArmoury() {
  opener.onclick = toggle;
  document.getElementById("weapons").onclick = toggle;
}

function toggle() {
  sheet.hidden = !sheet.hidden;
  opener.ariaExpanded = String(!sheet.hidden);
}

// While the sheet is up, Esc closes it and Enter must not end the phase behind it.
document.addEventListener(
  "keydown",
  (event) => {
    const isOurs = event.key === "Escape" || (event.key === "Enter" && !event.target.closest("a, button"));
    if (sheet.hidden || !isOurs || event.target.closest("input, textarea")) return;
    event.stopPropagation();
    toggle();
  },
  { capture: true },
);

/** @param {import("../lore.js").Lore} lore */
export function showWeapons(lore, view) {
  const weapons = Object.keys(lore.scenery.weapons).map((slug) => lore.weapon(view, slug));
  const head = html(
    "tr",
    {},
    HEADINGS.map((words) => html("th", { scope: "col" }, words)),
  );
  const table = html(
    "table",
    {},
    html("thead", {}, head),
    html(
      "tbody",
      {},
      weapons.map((each) => line(lore, view, each)),
    ),
  );
  const scroller = { class: "scroller", tabindex: 0, role: "group", "aria-label": "Every weapon" };
  refill("weapons", weapons.map(chip));
  refill(
    "armoury",
    html("h2", { id: "armoury-title", class: "panel-title" }, "Weapons"),
    html("div", scroller, table),
    html(
      "div",
      { class: "spread" },
      deck(lore, view),
      button("Close <Esc>", { onclick: toggle, "data-key": null }),
    ),
  );
}

function chip({ name, icon: picture, effect }) {
  const words = effect.does ? effectWords(effect) : html("span", { class: "dim" }, effect.symbol);
  const title = `${name}: ${effect.name}`;
  return html("li", { title }, icon(picture, "gold"), html("span", { class: "unseen" }, name), words);
}

function line(lore, view, weapon) {
  const burning = weapon.use === "perm" && view.fires.map((room) => lore.place(room));
  const holders = burning || weapon.carriers.map((who) => lore.scenery.people[who].name);
  const cells = [
    effectWords(weapon.effect),
    lore.reachOf(weapon),
    lore.useOf(weapon),
    `${weapon.left}/${weapon.total}`,
    holders.join(", "),
  ];
  const name = html("th", { scope: "row" }, icon(weapon.icon, "gold"), " ", weapon.name);
  return html(
    "tr",
    {},
    name,
    cells.map((cell) => html("td", {}, cell)),
  );
}

function deck(lore, view) {
  const all = Object.values(view.deck).reduce((sum, cards) => sum + cards, 0);
  const cards = Object.entries(view.deck).map(([slug, left]) =>
    html("span", { class: "cards" }, effectWords(lore.effect(slug)), ` ×${left}`),
  );
  return html("p", {}, `An untried weapon draws one of the ${all} cards left:`, html("br"), cards);
}
