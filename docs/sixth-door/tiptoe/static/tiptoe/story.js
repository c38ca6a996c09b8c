/** A line of the log for each event. */

import { html } from "../matches/drawing.js";

const LIST = new Intl.ListFormat("en-GB");

const LINES = {
  reached({ treasure, seats }, scenery) {
    const { name, gold } = scenery.treasures[treasure];
    const who = LIST.format(seats.map((seat) => scenery.seats[seat]));
    if (seats.length > 1) return ["warn", `${name}: ${who} grab at once. CRASH!`];
    return ["", `${name}: ${who} bags ${gold} gold.`];
  },
  left: ({ seat, gold }, { seats }) => ["good", `${seats[seat]} sneaks out, and banks ${gold}.`],
  stirred({ risk, woke, lost }, { dragon, seats }) {
    if (!woke) return ["dim", risk ? `${dragon.name} stirs (${risk}%)… and sleeps on.` : "A snore."];
    const losses = Object.entries(lost).map(([seat, gold]) => `${seats[seat]} drops ${gold}`);
    return ["bad", `${dragon.name} wakes (${risk}%)! ${LIST.format(losses)}.`];
  },
  "night-fell": ({ night }) => ["accent", `Night ${night} falls.`],
};

export function narrate(scenery, event) {
  const [css, words] = LINES[event.type](event, scenery);
  return html("p", { class: css }, words);
}
