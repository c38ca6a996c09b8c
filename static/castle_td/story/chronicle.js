/** The log of what is worth a line. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";

const MOST_LINES = 40;

/** @type {Record<string, (event: any, battle: import("../battle/battle.js").Battle) => string | false>} */
const LINES = {
  began: () => "Here they come.",
  cleared: ({ cleared, reward }, { scenery }) =>
    `Wave ${((cleared - 1) % scenery.last_wave) + 1} is beaten: ${figure(reward)} gold.`,
  ended: ({ won }) => (won ? "The castle has held." : "The gates have fallen."),
  riddled: ({ riddle }) => riddle && `A riddle: ${riddle}`,
  blasted: () => "Lightning ruins the ground.",
  upgraded: ({ seat, track, shop }, battle) =>
    `${battle.nameOf(seat)} reaches ${battle.scenery.tracks[track].name} ${shop.tracks[track].level}.`,
  gave: ({ seat, to, gold }, battle) =>
    `${battle.nameOf(seat)} gives ${battle.nameOf(to)} ${figure(gold)} gold.`,
  paused: ({ seat, paused }, battle) => `${battle.nameOf(seat)} ${paused ? "pauses" : "resumes"}.`,
  pinged: ({ seat, square: [x, y] }, battle) =>
    `${battle.nameOf(seat)} points at column ${x + 1}, row ${y + 1}.`,
  appeared({ enemy }, battle) {
    const { boss, name } = battle.cardOf(enemy);
    return boss && `${name} takes the road.`;
  },
  lost({ defender, how }, battle) {
    const card = battle.trace(defender)?.card;
    return card && !card.on_road && `${card.name} lost: ${how}.`;
  },
};

const log = document.getElementById("log");

/** The newest line is the first. */
export function chronicle(event, battle) {
  const line = LINES[event.type]?.(event, battle);
  if (!line) return;
  log.prepend(html("p", { class: event.type }, line));
  log.children[MOST_LINES]?.remove();
}

export function forgetChronicle() {
  log.replaceChildren();
}
