/** What a click on a square or a press of a direction asks for. It only picks among the view's offers. */

import { counted } from "../../matches/words.js";
import { part } from "../page.js";
import { sightAt } from "./sights.js";
import { beyond, same, wayTo } from "./squares.js";

const BY_TOUCHING = ["attack", "search", "camp", "take", "explore", "disarm", "unlock", "force"];
const BY_BUMPING = ["attack", "search", "explore"]; // which spend no item and no fire

/** @typedef {import("../play.js").Play} Play */

let isKeyHeld = false;
let stepsInHand = 0;

window.addEventListener("keydown", ({ repeat }) => (isKeyHeld = repeat), { capture: true });
window.addEventListener("keyup", () => (isKeyHeld = false));
window.addEventListener("blur", () => (isKeyHeld = false));

/** The hero, or the image while the player steers it. */
export function walkerOf({ open }, { mine }) {
  return open.isSteering && mine.image ? { ...mine.image, do: "send-image" } : { ...mine, do: "walk" };
}

/** The square that an offer is aimed at: for exploring, the one in the dark. */
export function aimOf({ action, at, side }) {
  return action.do === "explore" ? beyond(at, side) : at;
}

/** The squares that can be acted on from where the hero stands. @param {Play} play */
export function targetsOf(play) {
  const open = play
    .offers(...BY_TOUCHING, "unleash")
    .filter(({ action, obstacle, at }) => at && !obstacle && !action.by_map);
  return open.map(aimOf);
}

/** The way that a click on this square would walk, or none. @param {Play} play */
export function wayFor(play, at) {
  const walker = walkerOf(play, play.view);
  const sight = walker.do === "walk" && sightAt(play.scenery, play.view.mine, at);
  if (sight && aimedAt(play.view, [at], ["unleash"]).length) return [];
  const goal = sight ? sight.approach : at;
  if (!goal) return [];
  return sight?.isEnemy ? wayTo(walker.reach, goal) : wayTowards(walker, goal); // a tap is to read its card
}

/** As much of the way as can be walked now. */
function wayTowards({ reach, afar = [], moves }, goal) {
  const whole = wayTo(reach, goal);
  if (whole.length || !moves) return whole;
  return wayTo([...reach, ...afar], goal).slice(0, moves + 1);
}

/** Acts on what is at hand, or walks up to it. @param {Play} play */
export function goTo(play, at) {
  const walker = walkerOf(play, play.view);
  const sight = walker.do === "walk" && sightAt(play.scenery, play.view.mine, at);
  const way = wayFor(play, at);
  if (way.length) return play.table.act({ do: walker.do, to: way.at(-1) });
  const offers = sight
    ? [...aimedAt(play.view, sight.squares, BY_TOUCHING), ...aimedAt(play.view, [at], ["unleash"])]
    : [];
  const open = offers.filter(({ obstacle }) => !obstacle);
  const isChoice = open.length > 1 && open.some(({ action }) => action.do === "unlock");
  if (isChoice) return play.table.tell("There is more than one way to do that. Choose a button.");
  if (offers.length) return play.take(open[0] ?? offers[0]);
  if (sight?.isExit && same(at, walker.at)) return play.take(play.offer("leave"));
  return same(at, walker.at) || play.table.tell(whyNot(play.view.mine, walker, sight));
}

/** @returns {import("../play.js").Offer} */
export function walkUpTo(mine, sight) {
  const to = sight.approach && wayTowards(mine, sight.approach).at(-1);
  return {
    action: { do: "walk", to },
    label: `Walk to ${sight.name}`,
    obstacle: to ? undefined : whyNot(mine, { ...mine, do: "walk" }, sight),
    warning: mine.traps.some(({ at }) => same(at, to)) ? "It lies on a trap, which will spring." : undefined,
  };
}

/** One step. A fresh press attacks, searches or explores what is in the way; a held key only walks. */
export async function step(play, side) {
  const isHeld = isKeyHeld;
  if (isHeld && (stepsInHand || part("match").ariaBusy === "true")) return;
  stepsInHand += 1;
  await play.table.act(({ view }) => {
    if (view.phase !== "turn") return undefined;
    const offer = offerTowards(play, view, side, isHeld);
    if (offer && !offer.obstacle && !offer.warning) return offer.action;
    if (offer && !isHeld && view === play.view) play.take(offer);
    return undefined;
  });
  stepsInHand -= 1;
}

function offerTowards(play, view, side, isHeld) {
  const walker = walkerOf(play, view);
  const to = beyond(walker.at, side);
  if (walker.do !== "walk")
    return wayTo(walker.reach, to).length ? { action: { do: walker.do, to } } : undefined;
  const [offer] = aimedAt(view, [to], isHeld ? ["walk"] : ["walk", ...BY_BUMPING]);
  return offer ?? (walker.reach.length ? undefined : { obstacle: whyNot(view.mine, walker) });
}

function aimedAt({ offers }, squares, kinds) {
  const isAimed = (offer) => offer.at && !offer.action.by_map && squares.some((at) => same(at, aimOf(offer)));
  return offers.filter((offer) => kinds.includes(offer.action.do) && isAimed(offer));
}

function whyNot({ held, fought, hunted }, walker, sight) {
  if (walker.do !== "walk") return "Your image cannot move there this turn.";
  if (held) return fought ? "An enemy holds you. End your turn." : "An enemy holds you. Fight it, or flee.";
  if (hunted && !walker.moves) return "You have no movement left. End your turn.";
  if (hunted && sight?.steps)
    return `That is ${counted(sight.steps, "step")} away, and you have ${walker.moves}.`;
  return "There is no clear way there.";
}
