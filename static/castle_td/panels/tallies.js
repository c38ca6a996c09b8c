/** The results: what each player's defenders of each kind have done. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { morph } from "./morph.js";
import { crest, meter, portrait } from "./parts.js";

const COLUMNS = { damage: "Damage", kills: "Kills", catches: "Caught", blocked: "Blocked" };

/** @param {import("../battle/battle.js").Battle} battle */
export function showTallies(battle, isShown) {
  document.getElementById("tallies").hidden = !isShown;
  if (!isShown) return;
  const { tallies } = battle.view;
  const most = Math.max(1, ...Object.values(tallies).flatMap((kinds) => Object.values(kinds).map(damageOf)));
  const headings = Object.entries(COLUMNS).map(([name, words]) =>
    html("th", { class: `number ${name}` }, words),
  );
  const head = html("tr", {}, html("th", { colspan: 2 }, "Who did what"), headings);
  const players = Object.entries(tallies).map(([seat, kinds]) => playerRows(battle, seat, kinds, most));
  morph("tallies", html("table", {}, html("thead", {}, head), players));
}

function damageOf({ damage }) {
  return damage;
}

function playerRows(battle, seat, kinds, most) {
  const { defenders, seats } = battle.scenery;
  const ranked = Object.entries(kinds).sort(([, one], [, other]) => other.damage - one.damage);
  const total = (name) => ranked.reduce((sum, [, tally]) => sum + tally[name], 0);
  const player = html("th", { colspan: 2, scope: "rowgroup" }, crest(seats[seat]), " ", battle.nameOf(seat));
  const row = ([kind, tally]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, portrait(defenders[kind]), defenders[kind].name),
      html("td", { class: "share" }, meter(`${defenders[kind].name}, damage`, tally.damage, most)),
      cells((name) => tally[name]),
    );
  return html("tbody", {}, html("tr", { class: "total" }, player, cells(total)), ranked.map(row));
}

function cells(amountOf) {
  return Object.keys(COLUMNS).map((name) => html("td", { class: `number ${name}` }, figure(amountOf(name))));
}
