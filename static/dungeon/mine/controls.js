/** The mine's buttons: deeds, which come and go over the map, and the tray, which stays as it is. */

import { html, svg } from "../../matches/drawing.js";
import { choice, commonChoices, offerButton } from "../choices.js";
import { step } from "./going.js";
import { boxOfPlace } from "./squares.js";
import { drawUnlaid } from "./things.js";

const DEED_KEYS = {
  attack: "a",
  flee: "f",
  take: "g",
  search: "s",
  explore: "e",
  unlock: "k",
  force: "b",
  disarm: "d",
  camp: "z",
  unleash: "x",
  cast: "q",
  reroll: "b",
};
const ARROWS = { north: "arrowup", west: "arrowleft", east: "arrowright", south: "arrowdown" };

/** @typedef {import("../play.js").Play} Play */

/** @param {Play} play */
export function deeds(play) {
  if (play.view.mine.drawn) return orientations(play);
  if (!play.canAct) return [];
  const spare = [..."123456789"];
  const taken = new Set();
  const buttons = play
    .offers(...Object.keys(DEED_KEYS))
    .filter((offer) => isWorthShowing(play, offer))
    .map((offer) => {
      const wanted = offer.action.by_map ? undefined : DEED_KEYS[offer.action.do];
      const key = wanted && !taken.has(wanted) ? wanted : spare.shift();
      taken.add(key);
      return deedButton(play, offer, key);
    });
  return [buttons, play.view.phase === "turn" && play.view.mine.image && steering(play)];
}

/** A spell or a power would otherwise hang over the map all the time. */
function isWorthShowing({ view: { mine, hero } }, { action, obstacle }) {
  if (action.do === "cast") return !obstacle && mine.foes.length > 0;
  if (action.do === "unleash") return !obstacle || (mine.hunted && hero.path.charges === hero.path.spaces);
  return !(obstacle && (action.do === "flee" || action.by_map));
}

function deedButton(play, offer, key) {
  const { action, card, at } = offer;
  const words = action.do === "take" ? `Get ${play.scenery.items[card].name}` : offer.label;
  const button = offerButton(play, offer, { key, words, css: "deed" });
  if (at) button.dataset.at = at;
  if (action.do === "reroll") {
    const { uses } = play.view.books.find(({ book }) => book === card);
    button.firstChild.append(` ×${uses}`);
  }
  return button;
}

function steering(play) {
  const isSteering = Boolean(play.open.isSteering);
  const look = { css: "deed", "aria-pressed": String(isSteering) };
  return choice(
    "y",
    isSteering ? "Move yourself" : "Move your image",
    () => play.turnTo({ isSteering: !isSteering }),
    look,
  );
}

/** The orientation that the ghost shows: the player's pick, or else the more promising. */
export function ghostOf({ open, view }) {
  const { tile, place, orientations: both } = view.mine.drawn;
  const best = both.find(({ legal, dead_end }) => legal && !dead_end) ?? both.find(({ legal }) => legal);
  return { tile, place, turned: open.turned ?? best.turned };
}

export function layOffer(play, turned = ghostOf(play).turned) {
  return play.offers("lay").find(({ action }) => action.turned === turned);
}

function orientations(play) {
  const ghost = ghostOf(play);
  return play.view.mine.drawn.orientations.map(({ turned, legal, dead_end }, index) => {
    const { x, y, width, height } = boxOfPlace(play.scenery, ghost.place);
    const frame = { class: "miniature", viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": "true" };
    const look = {
      css: `deed orientation ${play.isHinted({ do: "lay", turned }) ? "hinted" : ""}`,
      "aria-pressed": String(turned === ghost.turned),
    };
    const note = legal ? (dead_end ? "Dead end" : "Joins up") : "Covers a gate";
    return choice(
      String(index + 1),
      turned ? "Turned" : "As drawn",
      () => play.turnTo({ turned }),
      look,
      svg("svg", frame, drawUnlaid(play.scenery, { ...ghost, turned })),
      html("small", { class: legal && !dead_end ? "good" : "warn" }, note),
    );
  });
}

/** @param {Play} play */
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

/** Whatever Enter does in this phase. */
function onward(play) {
  const { phase, mine } = play.view;
  const paced = (kind) =>
    play.offers(kind).find(({ action }) => Boolean(action.through) !== play.isStepping) ?? play.offer(kind);
  const [offer, words] =
    {
      turn: () => [paced("end-turn"), "End turn"],
      tile: () => [layOffer(play), "Lay it"],
      roll: () => [play.offer("accept"), "Accept"],
      enemies: () => [paced("continue"), "Continue"],
    }[phase]?.() ?? [];
  const isUrged = phase !== "turn" || (mine.hunted && (mine.fought || !mine.held));
  return (
    offer &&
    offerButton(play, offer, { key: "enter", words, css: `last ${isUrged ? "primary" : ""}`, isTerse: true })
  );
}
