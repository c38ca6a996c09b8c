/** Everybody in the group, living or not. It is also a way to select them. */

import { html, icon } from "../../matches/drawing.js";
import { refill } from "../../matches/refill.js";

const STANDINGS = { ready: "can act", ordered: "has an order", aimed: "attack set", spent: "finished" };

/**
 * @param {import("../lore.js").Lore} lore
 * @param {import("../modes/mode.js").Mode} mode
 */
export function showRoster(lore, view, mode) {
  const everybody = Object.entries(lore.scenery.people);
  const living = Object.keys(view.people).length;
  document.getElementById("people-title").textContent = `People ${living}/${everybody.length}`;
  refill(
    "people",
    everybody.map(([who, entry]) => (view.people[who] ? member(lore, view, who, mode) : grave(entry))),
  );
}

function member(lore, view, who, mode) {
  const [person, standing] = [lore.creature(view, who), mode.standingOf(who)];
  const weapon = lore.scenery.weapons[person.weapon];
  const label = [person.name, lore.place(person.room), weapon?.name, STANDINGS[standing]]
    .filter(Boolean)
    .join(", ");
  const attributes = {
    type: "button",
    class: `member ${standing}`,
    title: label,
    "aria-label": label,
    "aria-pressed": String(mode.selected.includes(who)),
    onclick: () => mode.call(who),
    "data-points": who,
  };
  return html("button", attributes, icon(person.icon), weapon && icon(weapon.icon, "carried"));
}

function grave({ name, icon: picture }) {
  const label = `${name}, devoured`;
  return html(
    "span",
    { class: "member dead", role: "img", title: label, "aria-label": label },
    icon(picture),
  );
}
