/** The faces of the scenery's cards. */

import { html, icon } from "../matches/drawing.js";
import { counted, spelt } from "../matches/words.js";

/**
 * @param {{name: string, icon: string, text: string, rules: string[]}} face
 * @param {{suit: string, kind: string, stats?: any[][], rules?: any[], foot?: any}} look `suit` picks the colours
 */
export function card(face, { suit, kind, stats, rules = face.rules, foot }) {
  return html(
    "article",
    { class: "card", "data-suit": suit },
    html("h3", {}, face.name),
    html("div", { class: "art" }, icon(face.icon)),
    html("p", { class: "kind" }, kind),
    stats && html("dl", { class: "stats" }, stats.map(stat)),
    html(
      "ul",
      { class: "rules" },
      rules.map((line) => html("li", {}, line)),
    ),
    face.text && html("p", { class: "flavour" }, face.text),
    foot && html("p", { class: "foot" }, foot),
  );
}

function stat([name, value]) {
  return html("div", {}, html("dt", {}, name), html("dd", {}, value));
}

export function heroCard({ heroes }, id) {
  const face = heroes[id];
  const stats = ["life", "torch", "attack", "move"].map((name) => [spelt(name), face[name]]);
  return card(face, { suit: "hero", kind: spelt(face.type), stats });
}

export function itemCard({ items }, id, foot = `Worth ${counted(items[id].value, "coin")}`) {
  const face = items[id];
  return card(face, { suit: face.kind, kind: spelt(face.kind), foot });
}

export function bookCard({ books }, id, foot) {
  return card(books[id], { suit: "book", kind: `${spelt(books[id].type)}’s book`, foot });
}

export function pathCard({ paths }, id, charges = 0) {
  return card(paths[id], { suit: "path", kind: "Vagabond", foot: chargeTrack(charges, paths[id].spaces) });
}

/** @param {{counts: number[]}} [held] its progress, if it is in hand */
export function questCard({ quests }, id, held) {
  const face = quests[id];
  const rules = face.rules.map((line, goal) =>
    held ? [line, html("b", {}, ` ${held.counts[goal]}/${face.goals[goal].count}`)] : line,
  );
  const foot = `Pays ${counted(face.coins, "coin")}${face.prize ? " and a card" : ""}`;
  return card(face, { suit: "quest", kind: `${spelt(face.difficulty ?? "personal")} quest`, rules, foot });
}

export function rumourCard({ rumours }, id) {
  return card(rumours[id], { suit: "rumour", kind: "Rumour" });
}

export function enemyCard({ enemies }, id, life, foot) {
  const face = enemies[id];
  const stats = [
    ["Life", `${life}/${face.life}`],
    ["Attack", face.attack],
    ["Move", face.move],
  ];
  return card(face, { suit: "enemy", kind: face.boss ? "Boss" : spelt(face.family), stats, foot });
}

/** A Path's spaces, the last of them the star. */
export function chargeTrack(charges, spaces) {
  const marks = Array.from({ length: spaces }, (_, space) =>
    html("i", { class: `${space < charges ? "full" : ""} ${space === spaces - 1 ? "star" : ""}` }),
  );
  return html(
    "span",
    { class: "charges", role: "img", "aria-label": `${charges} of ${spaces} charges` },
    marks,
  );
}
