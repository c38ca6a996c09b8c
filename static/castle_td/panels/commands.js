/** The row of buttons under the field. Each keeps its place, whatever the phase. */

import { button } from "../../matches/drawing.js";
import { Netting, Pinging, Selling } from "../orders/tools.js";
import { morph } from "./morph.js";
import { blockedIf, figure } from "./parts.js";

const TOP_SPEED = 3;
const TOP_REPLAY_SPEED = 8;

/** @param {import("../screen.js").Screen} screen */
export function showCommands(screen) {
  const { hand, table, mayAct } = screen;
  morph(
    "commands",
    mayAct && [toolButtons(hand), helpButtons(screen)],
    tallyButton(screen),
    mayAct && [speedButton(hand), mainButton(hand)],
    table.isReplay && replaySpeedButton(screen),
  );
}

function toolButtons(hand) {
  const { battle, own, tool } = hand;
  const holds = (Tool) => ({ "aria-pressed": String(tool instanceof Tool) });
  return [
    button("<Z> Net", {
      ...holds(Netting),
      ...blockedIf(!battle.netsLeft),
      onclick: () => hand.nextNetter(),
    }),
    button("<S>ell", { ...holds(Selling), onclick: () => hand.sell() }, own && ` +${figure(own.worth)}`),
    battle.isParty && button("P<i>ng", { ...holds(Pinging), onclick: () => hand.ping() }),
    button("<X> Cancel", { disabled: hand.isEmpty && "", onclick: () => hand.cancel() }),
  ];
}

function helpButtons({ hand, table, moment }) {
  const canUndo = moment.can_undo && hand.battle.view.phase === "building";
  return [
    button("<U>ndo", { disabled: !canUndo && "", onclick: () => table.undo() }),
    button(hand.advice.length ? "<H> Do it" : "<H>int", {
      class: hand.advice.length ? "primary" : "",
      onclick: () => hand.hint(),
    }),
  ];
}

function tallyButton(screen) {
  const { tallies, tick } = screen.battle.view;
  return button("<D>amage", {
    disabled: !(tallies && tick) && "",
    "aria-pressed": String(screen.showsTallies),
    onclick: () => screen.set({ wantsTallies: !screen.showsTallies }),
  });
}

function speedButton(hand) {
  const { speed } = hand.battle.view;
  const onclick = () => hand.act({ do: "speed", speed: (speed % TOP_SPEED) + 1 });
  return button("<F> Speed", { onclick }, ` ${speed}×`);
}

function replaySpeedButton(screen) {
  const speed = screen.replaySpeed;
  const onclick = () => screen.set({ replaySpeed: speed < TOP_REPLAY_SPEED ? speed * 2 : 1 });
  return button("<F> Speed", { onclick }, ` ${speed}×`);
}

function mainButton(hand) {
  const { view, player } = hand.battle;
  const order = (label, action, css) =>
    button(label, { class: `main ${css}`, onclick: () => hand.act(action) });
  if (view.paused) return order("<P>lay on", { do: "pause", paused: false }, "primary");
  if (view.phase === "fighting") return order("<P>ause", { do: "pause" }, "");
  return player.ready
    ? order("<G> Wait", { do: "go", ready: false }, "")
    : order("<G>o!", { do: "go" }, "primary");
}
