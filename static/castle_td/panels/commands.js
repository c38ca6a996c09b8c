/** The row of buttons under the field. Go shares its place with nothing, or a late click would start a wave. */

import { button } from "../../matches/drawing.js";
import { figure } from "../../matches/words.js";
import { Netting, Pinging, Selling } from "../orders/tools.js";
import { morph } from "./morph.js";
import { blockedIf, disabledIf } from "./parts.js";

const TOP_SPEED = 3;
const TOP_REPLAY_SPEED = 8;

/** @param {import("../screen.js").Screen} screen */
export function showCommands(screen) {
  const { hand, table, mayAct } = screen;
  const isFighting = hand.battle.view.phase === "fighting";
  morph(
    "commands",
    mayAct && [
      toolButtons(hand),
      hand.battle.isParty && partyButtons(hand),
      hand.hasHints && hintButton(hand),
    ],
    tallyButton(screen),
    mayAct && [speedButton(hand), isFighting ? pauseButton(hand) : undoButton(screen), goButton(hand)],
    table.isReplay && replaySpeedButton(screen),
  );
}

function pressedIf(isPressed) {
  return { "aria-pressed": String(isPressed) };
}

function toolButtons(hand) {
  const { battle, own, tool } = hand;
  const net = { ...pressedIf(tool instanceof Netting), ...blockedIf(!battle.netsLeft) };
  const worth = own && ` +${figure(own.worth)}`;
  return [
    button("<Z> Net", { ...net, onclick: () => hand.nextNetter() }),
    button("<S>ell", { ...pressedIf(tool instanceof Selling), onclick: () => hand.sell() }, worth),
    button("<X> Cancel", { ...disabledIf(hand.isEmpty), onclick: () => hand.cancel() }),
  ];
}

function partyButtons(hand) {
  return [
    button("P<i>ng", { ...pressedIf(hand.tool instanceof Pinging), onclick: () => hand.ping() }),
    button("Gif<t>", { "data-leads-to": "card", onclick: () => hand.nextAlly() }),
  ];
}

function hintButton(hand) {
  const onclick = () => hand.hint();
  return hand.advice.length ? button("<H>eed", { class: "primary", onclick }) : button("<H>int", { onclick });
}

function undoButton({ table, moment }) {
  return button("<U>ndo", { ...disabledIf(!moment.can_undo), class: "halting", onclick: () => table.undo() });
}

function pauseButton(hand) {
  const { paused } = hand.battle.view;
  const onclick = () => hand.act({ do: "pause", paused: !paused });
  return button(paused ? "<P>lay" : "<P>ause", { class: `halting ${paused ? "primary" : ""}`, onclick });
}

function tallyButton(screen) {
  const { tallies, tick } = screen.battle.view;
  const onclick = () => screen.set({ wantsTallies: !screen.showsTallies });
  return button("<D>amage", { ...disabledIf(!tallies || !tick), ...pressedIf(screen.showsTallies), onclick });
}

function speedButton(hand) {
  const { speed } = hand.battle.view;
  const onclick = () => hand.act({ do: "speed", speed: (speed % TOP_SPEED) + 1 });
  return button("<F> Speed", { onclick }, ` ${speed}x`);
}

function replaySpeedButton(screen) {
  const speed = screen.replaySpeed;
  const onclick = () => screen.set({ replaySpeed: speed < TOP_REPLAY_SPEED ? speed * 2 : 1 });
  return button("<F> Speed", { onclick }, ` ${speed}x`);
}

function goButton(hand) {
  const { view, player } = hand.battle;
  return button(player.ready ? "<G> Wait" : "<G>o!", {
    ...disabledIf(view.phase !== "building"),
    class: player.ready ? "go" : "go primary",
    onclick: () => hand.act({ do: "go", ready: !player.ready }),
  });
}
