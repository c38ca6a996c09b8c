/** The wave in hand, and the one after it. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { morph } from "./morph.js";
import { portrait, wards } from "./parts.js";

/** @param {import("../orders/hand.js").Hand} hand @param {import("../../matches/table.js").Table} table */
export function showWave(hand, { isChallenge, tickRate }) {
  const { view, scenery, now } = hand.battle;
  const { wave, following } = view;
  const outOf = wave.loop === 1 ? ` of ${scenery.last_wave}` : "";
  morph(
    "heading",
    `${wave.title}${outOf}`,
    html("span", { class: "dim wide" }, ` · ${scenery.difficulty}`),
    html("span", { class: "gold" }, ` · ${stage(hand.battle)}`),
    isChallenge && html("span", { class: "dim" }, ` · ${Math.floor(now / tickRate)} s`), // a raid scores for speed
  );
  morph("wave-title", view.phase === "building" ? `Next: ${wave.name}` : wave.name);
  morph(
    "wave",
    wave.troops.map((each) => troop(hand, each)),
    html("p", {}, wave.blurb, " ", pay(wave)),
    following && view.phase !== "over" && preview(following, scenery),
  );
}

function pay({ reward }) {
  return reward > 0 && html("span", { class: "gold" }, `Pays\u00a0${figure(reward)}.`);
}

function stage({ view, enemies }) {
  if (view.phase === "fighting") return `${enemies.size + view.to_come} left`;
  return view.phase === "over" ? "over" : "build";
}

function troop(hand, each) {
  const { scenery } = hand.battle;
  const [{ kind, fewest, most, life }, card] = [each, scenery.enemies[each.kind]];
  const about = {
    "data-about": "troop",
    "data-leads-to": "card",
    value: kind,
    onclick: () => hand.show({ troop: kind }),
  };
  return html(
    "button",
    { type: "button", class: "row troop", ...about },
    portrait(card),
    html("b", {}, `${fewest === most ? most : `${fewest}–${most}`} × ${card.name}`),
    html("span", { class: "dim" }, `${figure(life)} life`),
    html("small", {}, card.boss && "Boss. ", card.flies && "Flies. ", wards(each, scenery)),
  );
}

function preview({ name, troops }, scenery) {
  const portraits = troops.map(({ kind }) => portrait(scenery.enemies[kind]));
  const warded = troops.flatMap((each) => wards({ ...each, resists: [], weak: [] }, scenery));
  const distinct = new Map(warded.map((each) => [each.textContent, each]));
  return html("p", { class: "dim" }, `Then: ${name} `, portraits, " ", [...distinct.values()]);
}
