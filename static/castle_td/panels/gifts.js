/** Giving gold to another player: a set sum, all of it, or whatever is typed. */

import { button, html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { disabledIf } from "./parts.js";

const SUMS = { A: 25, B: 250 };
const UNITS = { k: 1000, m: 1_000_000 };

/** @param {import("../orders/hand.js").Hand} hand @param {string} to a seat */
export function gifts(hand, to) {
  const purse = hand.battle.player.gold;
  const gift = (label, gold) =>
    button(label, {
      ...disabledIf(!gold || gold > purse),
      onclick: () => hand.act({ do: "give", to, gold }),
    });
  const sums = Object.entries(SUMS).map(([key, gold]) => gift(`<${key}> ${gold}`, gold));
  return html(
    "div",
    { role: "group", "aria-label": "Give gold" },
    html("p", { class: "gifts" }, "Give", sums, gift("<E> All", purse)),
    otherSum(hand, to),
  );
}

function otherSum(hand, to) {
  const onsubmit = (event) => {
    event.preventDefault();
    giveTyped(hand, to, event.target.elements.gift);
  };
  return html(
    "form",
    { class: "gifts", onsubmit },
    html("label", { for: "gift", "data-key": "$" }, html("kbd", {}, "$"), " Other sum"),
    html("input", { id: "gift", inputmode: "numeric", autocomplete: "off" }),
    button("Give", { type: "submit" }),
  );
}

/** The field is left afterwards, since no hotkey works inside it. */
async function giveTyped(hand, to, field) {
  const purse = hand.battle.player.gold;
  const gold = readAmount(field.value, purse);
  if (!gold || gold > purse) {
    hand.refuse(purse ? `Type a sum from 1 to ${figure(purse)}.` : "You have no gold to give.");
  } else if (await hand.act({ do: "give", to, gold })) {
    field.value = "";
    field.blur();
  }
}

/** As the board's other amount fields read it, or 0 for what is no amount. */
function readAmount(typed, all) {
  const text = typed.trim().toLowerCase();
  if (text === "all" || text === "max") return all;
  if (/^(\d+|\d{1,3}([, _']\d{3})+)$/.test(text)) return Number(text.replace(/\D/g, ""));
  const [, number, unit] = /^(\d+(?:\.\d\d?)?) ?([km])$/.exec(text) ?? [];
  return unit ? Math.round(number * UNITS[unit]) : 0;
}
