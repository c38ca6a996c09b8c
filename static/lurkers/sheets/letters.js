/** Letters between empires: a form that keeps what is typed, the outbox, and what has come and gone. */

import { html } from "../../matches/drawing.js";
import { banner } from "../names.js";
import { refill } from "../redrawing.js";
import { small } from "./parts.js";

/**
 * @param {import("../desk.js").Desk} desk
 * @param {string[]} others the empires that can be written to
 * @returns {import("../desk.js").Panel}
 */
export function makeLetters(desk, others) {
  const [form, post] = [letterForm(desk, others), html("ul", { class: "letters" })];
  const draw = () => {
    const { outbox, letters } = desk.view.empire;
    form.querySelector("button").disabled = !desk.canOrder;
    refill(
      post,
      outbox.map((each, nth) => letter(desk, each, "Leaves when the host runs", unsend(desk, nth))).reverse(),
      letters.map((each) => letter(desk, each, `Turn ${each.turn}`)).reverse(),
    );
  };
  return { element: html("div", {}, html("h3", {}, "Letters"), form, post), draw };
}

function letterForm(desk, others) {
  const text = html("textarea", { id: "letter-text", rows: 2, "aria-label": "Your letter", dir: "auto" });
  const box = (race) =>
    html("label", {}, html("input", { type: "checkbox", value: race }), banner(desk, race));
  const readers = html("fieldset", { class: "tool-row" }, html("legend", { class: "unseen" }, "To"), "To");
  readers.append(...others.map(box));
  const onsubmit = async (event) => {
    event.preventDefault();
    const [to, sent] = [[...readers.querySelectorAll(":checked")].map(({ value }) => value), text.value];
    if (!to.length) return desk.table.tell("Tick the empires that are to get this letter.");
    if ((await desk.order([{ do: "write", to, text: sent }])) && text.value === sent) text.value = "";
  };
  const send = small("Send", { id: "send-letter", type: "submit" });
  return html("form", { onsubmit }, readers, html("div", { class: "tool-row" }, text, send));
}

function unsend(desk, nth) {
  const onclick = () => desk.order([{ do: "unsend", letter: nth }]);
  return small("Unsend", { id: `unsend-${nth}`, disabled: !desk.canOrder, onclick });
}

function letter(desk, { sender, to, text }, when, action) {
  const readers = to.map((race) => desk.content.races[race].name).join(", ");
  const from = html("div", {}, banner(desk, sender), html("small", {}, `To ${readers} · ${when}`));
  return html("li", {}, html("header", {}, from, action), html("p", { dir: "auto" }, text));
}
