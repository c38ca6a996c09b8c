/** The buttons under the map, which keep their places. */

import { html, svg } from "../../matches/drawing.js";
import { choice, commonChoices, offerButton } from "../choices.js";
import { step } from "./going.js";

const ARROWS = { north: "arrowup", west: "arrowleft", east: "arrowright", south: "arrowdown" };

/** @param {import("../play.js").Play} play */
export function tray(play) {
  if (!play.canAct) return commonChoices(play);
  const terse = (kind, key, words) => {
    const offer = play.offer(kind) ?? { action: { do: kind }, obstacle: "Not until it is your move." };
    return offerButton(play, offer, { key, words, isTerse: true });
  };
  const isMoving = play.view.phase === "turn";
  return [
    html(
      "div",
      { class: "compass" },
      Object.keys(ARROWS).map((side) => direction(play, side)),
    ),
    terse("run", "n", "Run"),
    terse("leave", "l", "Leave"),
    choice("w", "Walk to", () => play.showSheet("surroundings"), { disabled: !isMoving }),
    commonChoices(play),
    choice("t", "Step foes", () => play.toggleStepping(), {
      css: "switch",
      "aria-pressed": String(play.isStepping),
      title: "Wait for Continue before each enemy acts",
    }),
    onward(play),
  ];
}

function direction(play, side) {
  const attributes = {
    type: "button",
    class: `button ${side}`,
    "data-key": ARROWS[side],
    "aria-label": `Step ${side}`,
  };
  const arrow = svg(
    "svg",
    { viewBox: "0 0 10 10", "aria-hidden": "true" },
    svg("path", { d: "M5 1l4 4.5h-2.6v3.5h-2.8v-3.5h-2.6z" }),
  );
  return html("button", { ...attributes, onclick: () => step(play, side) }, arrow);
}

/** End turn or Continue, at the pace that the player prefers. */
function onward(play) {
  const { phase, mine } = play.view;
  const [kind, words] = phase === "enemies" ? ["continue", "Continue"] : ["end-turn", "End turn"];
  const offers = play.offers(kind);
  const offer =
    offers.find(({ action }) => Boolean(action.through) !== (play.isStepping || phase === "enemies")) ??
    offers[0];
  if (!offer) return choice(undefined, words, undefined, { css: "last", disabled: true });
  const isUrged = phase === "enemies" || (mine.hunted && !offer.obstacle);
  return offerButton(play, offer, {
    key: "enter",
    words,
    css: `last ${isUrged ? "primary" : ""}`,
    isTerse: true,
  });
}
