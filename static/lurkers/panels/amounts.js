/** Fields for numbers. */

import { html } from "../../matches/drawing.js";
import { textField } from "./controls.js";

const LEAP = 10; // for a click with Shift
const MOST_TYPED = 1_000_000;

/** @typedef {import("../desk.js").Desk} Desk */

/** @returns {number} from 250, 1,000, 1 000 or 2k; Infinity for all or max; otherwise NaN */
export function amountIn(typed) {
  const text = typed.trim().toLowerCase();
  if (["all", "max"].includes(text)) return Infinity;
  if (/^\d+(\.\d{1,3})?k$/.test(text)) return Math.round(Number.parseFloat(text) * 1000);
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
}

/** @param {Desk} desk @param {(amount: number) => Promise<boolean>} save */
export function amountField(desk, { id, label, value, most = MOST_TYPED }, save) {
  return textField(
    { id, class: "amount", "aria-label": label, inputmode: "numeric" },
    value,
    async (typed) => {
      const amount = amountIn(typed);
      if (!Number.isNaN(amount)) return save(Math.min(amount, most));
      desk.table.tell("That is not an amount. Type a whole number such as 250, 1,000 or 2k, or all.");
      return false;
    },
  );
}

/**
 * @typedef {object} Dial a number that orders can change
 * @property {string} id
 * @property {string} label
 * @property {(view: any) => {value: number, least: number, most: number}} read how far it can go now
 * @property {(to: number, by: number) => object} order
 * @property {number} [top] beyond which it is senseless even to ask
 * @property {boolean} [hasEnds] buttons for the least and the most, in place of those for one step down and up
 * @property {boolean} [hasMost] a button for the most, after those
 */

/** A dashed button still asks, so that the server can say why not. @param {Desk} desk @param {Dial} dial */
export function stepper(desk, dial) {
  const { id, label } = dial;
  const { value, least, most } = dial.read(desk.view);
  if (desk.isHistory) return html("b", {}, value.toLocaleString("en"));
  const step = (name, face, way, size) => {
    const onclick = ({ shiftKey }) => turn(desk, dial, (now) => now + way * size * (shiftKey ? LEAP : 1));
    const css = `step ${(way < 0 ? value <= least : value >= most) ? "blocked" : ""}`;
    const words = {
      "aria-label": `${label}: ${name}`,
      title: size > 1 ? name : `${name} (${LEAP} with Shift)`,
    };
    return html("button", { type: "button", id: `${id}-${name}`, class: css, onclick, ...words }, face);
  };
  return html(
    "span",
    { class: "stepper" },
    dial.hasEnds ? step("least", "0", -1, Infinity) : step("less", "−", -1, 1),
    amountField(desk, { id, label, value }, (amount) => turn(desk, dial, () => amount)),
    !dial.hasEnds && step("more", "+", 1, 1),
    (dial.hasEnds || dial.hasMost) && step("most", "max", 1, Infinity),
  );
}

/** It starts from wherever earlier clicks have left the number, though they may not show yet. */
async function turn(desk, { read, order, top = Infinity }, aim) {
  let isAlreadySo = false;
  const isSaved = await desk.orderBy((view) => {
    const { value, least, most } = read(view);
    const wanted = Math.max(0, Math.min(top, aim(value)));
    const possible = Math.max(least, Math.min(most, wanted));
    const to = possible === value ? value + Math.sign(wanted - value) : possible;
    isAlreadySo = to === value;
    return isAlreadySo ? [] : [order(to, to - value)];
  });
  return isSaved || isAlreadySo;
}
