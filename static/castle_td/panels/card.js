/** The card of a unit, a kind, a track or a player. The log lies under it. */

import { button, html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { purchaseObstacle, upgradeObstacle } from "../orders/obstacles.js";
import { gifts } from "./gifts.js";
import { morph } from "./morph.js";
import { portrait, wards } from "./parts.js";

const STATUSES = {
  netted: "Netted.",
  held: "Held fast.",
  frozen: "Slowed by frost.",
  poisoned: "Poisoned.",
  wary: "Wary of nets.",
};

/** @param {import("../orders/hand.js").Hand} hand @param {boolean} mayAct */
export function showCard(hand, mayAct) {
  const [about, which] = Object.entries(hand.subject ?? {})[0] ?? [];
  const { title, body } = CARDS[about]?.(hand, which, mayAct) ?? {};
  morph("card-title", title ?? "What happened");
  morph("card", body);
}

const CARDS = {
  unit(hand, id) {
    const unit = hand.battle.unit(id);
    return unit.square ? defenderCard(hand, unit) : enemyCard(hand.battle, unit.kind, unit);
  },
  troop: ({ battle }, kind) => enemyCard(battle, kind),
  kind({ battle }, kind) {
    const [card, offer] = [battle.scenery.defenders[kind], battle.player.shop.defenders[kind]];
    const costs = [
      ["Price", figure(offer.price)],
      ["Upkeep", offer.upkeep],
    ];
    const more = [warning(purchaseObstacle(battle, kind)), facts([...costs, ...weapon(battle, card, offer)])];
    return sheet(card, more);
  },
  track({ battle }, track) {
    const { level, gains } = battle.player.shop.tracks[track];
    const lines = gains.map((gain) => html("li", {}, gain));
    const next = lines.length > 0 && [html("b", {}, `Level ${level + 1} brings`), html("ul", {}, lines)];
    return sheet(battle.scenery.tracks[track], [
      next,
      battle.seat && warning(upgradeObstacle(battle, track)),
    ]);
  },
  ally(hand, seat, mayAct) {
    const { battle } = hand;
    const { gold, upkeep, most_upkeep, shop } = battle.view.players[seat];
    const levels = Object.entries(battle.scenery.tracks).map(([slug, { name }]) => [
      name,
      shop.tracks[slug].level,
    ]);
    const standing = facts([["Gold", figure(gold)], ["Upkeep", `${upkeep}/${most_upkeep}`], ...levels]);
    return {
      title: battle.nameOf(seat),
      body: [mayAct && seat !== battle.seat && gifts(hand, seat), standing],
    };
  },
};

function sheet(card, more) {
  return { title: card.name, body: [html("p", { class: "blurb" }, portrait(card), card.blurb), more] };
}

function facts(pairs) {
  const fact = ([label, value]) => html("div", {}, html("dt", {}, label), html("dd", {}, value));
  return html("dl", { class: "particulars" }, pairs.map(fact));
}

function warning(words) {
  return words && html("p", { class: "warn" }, words);
}

function weapon({ scenery }, { harm }, offer) {
  return harm ? [["Deals", scenery.harms[harm]], ...offer.facts] : offer.facts;
}

function defenderCard(hand, defender) {
  const { battle } = hand;
  const [card, offer] = [battle.cardOf(defender), battle.offerOf(defender)];
  const onclick = () => hand.act({ do: "quake", defender: defender.id });
  const standing = [
    battle.isParty && ["Owner", battle.nameOf(defender.seat)],
    ["Life", `${figure(defender.life)}/${figure(offer.life)}`],
    offer.charges && [card.trick === "nets" ? "Nets left" : "Earthquakes left", defender.charges],
    ...weapon(battle, card, offer),
    ["Upkeep", offer.upkeep],
    ["Sells for", figure(defender.worth)],
  ];
  return sheet(card, [
    facts(standing.filter(Boolean)),
    hand.canQuake(defender) ? button("<E>arthquake", { onclick }) : undefined,
  ]);
}

/** One that was raised or split off is in no troop. */
function enemyCard(battle, kind, enemy) {
  const card = battle.scenery.enemies[kind];
  const troop = battle.view.wave.troops.find((each) => each.kind === kind);
  const standing = [
    enemy ? ["Life", `${figure(enemy.life)}/${figure(enemy.full)}`] : troop && ["Life", figure(troop.life)],
    troop && ["Batters for", figure(troop.batters)],
    ...card.facts,
  ];
  const statuses = Object.keys(STATUSES).filter((status) => enemy && battle.suffers(enemy, status));
  return sheet(card, [
    facts(standing.filter(Boolean)),
    html("p", {}, wards(card, battle.scenery), card.notes.join(" ")),
    warning(statuses.map((status) => STATUSES[status]).join(" ")),
  ]);
}
