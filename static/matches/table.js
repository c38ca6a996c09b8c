/** Where a game's screen starts: `sitDown` gives it a live match or a replay, whichever the page is. */

import { DraftTable } from "./drafts.js";
import { LiveTable } from "./live.js";
import { Replay } from "./replay.js";
import { offerSound } from "./sound.js";
import "./share.js";

/**
 * @typedef {object} Moment the match as this tab may see it
 * @property {any} view the engine's
 * @property {string | null} seat whose view it is; null for a spectator and in a replay
 * @property {boolean} can_act
 * @property {boolean} can_undo
 * @property {boolean} [is_ready] where all give their orders at once; see drafts.js for what the table adds
 * @property {boolean} [is_hosting] the orders are closed, and the next turn is on its way
 * @property {{winners: string[], words: string} | null} outcome the page itself announces it
 */

/**
 * @typedef {object} Pace
 * @property {AbortSignal} signal once it is aborted, finish at once
 * @property {boolean} isUnattended nobody is to be asked to press anything: a spectator, or a replay
 * @property {number} ticks in the replay of a real-time game, how long the events took; otherwise 0
 */

/**
 * @typedef {object} Screen
 * @property {(moment: Moment) => void} draw shows this moment, whatever was shown before
 * @property {(events: any[], pace: Pace) => Promise<void>} animate shows, and adds to its log, what has
 *   happened since the last `draw`; the next follows. The events may be only the latest of many.
 * @property {(events: any[]) => void} recount replaces its log, without animation
 * @property {(events: any[], ticks: number) => void} [stream] in a real-time game, what has happened since the
 *   last `draw` or `stream`, and in how many ticks; ten times a second while it runs
 */

/**
 * @typedef {object} Table
 * @property {any} scenery the engine's
 * @property {boolean} isReplay
 * @property {boolean} isChallenge a try at the daily challenge, which has no hints
 * @property {number} [tickRate] of a real-time game
 * @property {(action: object | ((moment: Moment) => object | undefined)) => Promise<boolean>} act
 *   true once it is saved and drawn; a refusal is shown by the page. Actions go one at a time. One that was
 *   chosen before a surprise is dropped; a function chooses when its turn comes.
 * @property {() => Promise<boolean>} undo
 * @property {() => Promise<object[]>} hint the actions that the usual bot would take now
 * @property {() => void} hurry aborts the animation in hand
 * @property {(sentence: string) => void} tell shows why something cannot be done
 */

/** @param {(table: Table) => Screen} makeScreen */
export function sitDown(makeScreen) {
  const handed = JSON.parse(document.getElementById("handed").textContent);
  const Kind = handed.replay ? Replay : "draft" in handed.moment ? DraftTable : LiveTable;
  const table = new Kind(handed);
  offerSound();
  table.open(makeScreen(table));

  // After a click, Enter should be the screen's hotkey, and not that button again.
  document.addEventListener("click", ({ target, detail }) => detail && target.closest("button")?.blur());
}
