/** The log of what is worth a line. */

import { html } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";

const MOST_LINES = 40;

/** @type {Record<string, (event: any, battle: import("../battle/battle.js").Battle) => string | false>} */
const LINES = {
  began: () => "Here they come.",
  cleared: ({ cleared, reward }, { scenery }) =>
    `Wave ${((cleared - 1) % scenery.last_wave) + 1} is beaten${reward ? `: ${figure(reward)} gold` : ""}.`,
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

/** The server stores only what orders cause. What the march causes is kept by the tab, to outlast a reload. */
const OF_THE_MARCH = new Set(["cleared", "ended", "riddled", "blasted", "appeared", "lost"]);
const KEY = `doorkeep-castle-log ${location.pathname}`;

const log = document.getElementById("log");

/** @typedef {{tick: number, type: string, words: string}} Line */

export class Chronicle {
  #battle;
  #isReplay;
  /** @type {Line[]} */
  #kept;

  /** @param {import("../battle/battle.js").Battle} battle @param {boolean} isReplay */
  constructor(battle, isReplay) {
    this.#battle = battle;
    this.#isReplay = isReplay;
    this.#kept = JSON.parse(sessionStorage.getItem(KEY)) ?? [];
  }

  tell(event) {
    const line = this.#lineOf(event);
    if (!line) return;
    write(line);
    if (this.#isReplay || !OF_THE_MARCH.has(line.type)) return;
    this.#kept = [...this.#kept, line].slice(-MOST_LINES);
    sessionStorage.setItem(KEY, JSON.stringify(this.#kept));
  }

  /** Starts afresh from the stored events, and the kept lines that the battle has reached. */
  retell(events) {
    const stored = events.map((event) => this.#lineOf(event)).filter(Boolean);
    const isStored = ({ tick, words }) => stored.some((each) => each.tick === tick && each.words === words);
    this.#kept = this.#kept.filter((line) => line.tick <= this.#battle.view.tick && !isStored(line));
    log.replaceChildren();
    for (const line of [...this.#kept, ...stored].sort((one, other) => one.tick - other.tick)) write(line);
  }

  /** @returns {Line | undefined} */
  #lineOf(event) {
    const words = LINES[event.type]?.(event, this.#battle);
    return words ? { tick: event.tick, type: event.type, words } : undefined;
  }
}

/** The newest line is the first. @param {Line} line */
function write({ type, words }) {
  log.prepend(html("p", { class: type }, words));
  log.children[MOST_LINES]?.remove();
}
