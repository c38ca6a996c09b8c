/** The gold, the gates, upkeep and nets, and how the other players stand. */

import { html, icon } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { morph } from "./morph.js";
import { crest, meter } from "./parts.js";

/** @param {import("../orders/hand.js").Hand} hand */
export function showKeep(hand) {
  const { view, scenery, player, isParty, netsLeft, seat } = hand.battle;
  const isFailing = view.gates * 3 < scenery.gates_life;
  morph(
    "stores",
    store("gold", icon("two-coins"), figure(player.gold), "gold"),
    gauge("gates", "Gates", view.gates, scenery.gates_life, isFailing ? "bad" : "life"),
    seat ? store("nets", icon("fishing-net"), netsLeft, netsLeft === 1 ? "net" : "nets") : html("p"),
    gauge("upkeep", "Upkeep", player.upkeep, player.most_upkeep, "warn"),
  );
  morph("party", isParty && Object.keys(view.players).map((each) => ally(hand, each)));
}

function store(id, picture, amount, noun) {
  return html("p", { class: `store ${id}` }, picture, html("b", { id }, amount), html("small", {}, noun));
}

function gauge(id, label, value, most, css) {
  const amount = html("b", { id }, `${figure(value)}/${figure(most)}`);
  return html("p", { class: "gauge" }, html("span", {}, label), meter(label, value, most, css), amount);
}

function ally(hand, seat) {
  const { battle } = hand;
  const { gold, ready } = battle.view.players[seat];
  const isFollowed = battle.player === battle.view.players[seat];
  const onclick = () => {
    battle.followed = seat;
    hand.show({ ally: seat });
  };
  return html(
    "button",
    { type: "button", class: "row ally", "data-leads-to": "card", "aria-current": isFollowed, onclick },
    crest(battle.scenery.seats[seat]),
    html("bdi", {}, seat === battle.seat ? "You" : battle.nameOf(seat)),
    ready && html("span", { class: "good" }, "ready"),
    !ready && battle.isAway(seat) && html("span", { class: "dim" }, "away"),
    html("span", { class: "gold" }, figure(gold)),
  );
}
