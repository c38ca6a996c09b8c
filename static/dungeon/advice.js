/** The line under the stage: a hint that was asked for, a tip during the first quest, or how things stand. */

import { counted, spelt } from "../matches/words.js";
import { layOffer } from "./mine/laying.js";

const has = (play, ...kinds) =>
  play.offers(...kinds).some(({ action, obstacle }) => !obstacle && !action.by_map);
const isDone = ({ view }) => view.hero.quests.some(({ fulfilled }) => fulfilled);
const isTired = (play) => has(play, "rest");

const IN_A_CAMPAIGN = true; // and not in the daily challenge, which has no town

/** For each phase, the first that applies. @type {Record<string, [(play: any) => any, string, boolean?][]>} */
const TIPS = {
  town: [
    [isDone, "Well done. Hand your quest in to the Questmaster."],
    [
      ({ view, open }) => !view.hero.quests.length && open.building === "questmaster",
      "Take any quest. You can hold one campaign quest and one personal quest.",
    ],
    [
      ({ view }) => !view.hero.quests.length,
      "Start at the Questmaster’s: nobody goes below without a quest.",
    ],
    [isTired, "Rest at the inn before you go down again. Your quest’s progress is kept."],
    [({ view }) => view.hero.coins, "Spend your coins if you like, then enter the mine."],
    [() => true, "You are ready. Enter the mine."],
  ],
  turn: [
    [(play) => has(play, "attack"), "Attack: your die and Attack against theirs. The loser takes a wound."],
    [({ view }) => view.mine.held, "One attack a turn. End your turn, and the enemy has its own."],
    [(play) => has(play, "take"), "Loot stays on the floor until you pick it up."],
    [
      (play) => has(play, "search"),
      "Your Torch adds to a search, so search while it is bright. You get one try.",
    ],
    [
      ({ view }) => view.mine.hunted && !view.mine.moves,
      "You have no movement left. End your turn, and the enemies take theirs.",
    ],
    [
      ({ view }) => view.mine.hunted && view.mine.fought,
      "That was this turn’s attack. Move if you like, then end your turn.",
    ],
    [
      ({ view }) => view.mine.hunted,
      "You are hunted. Close in and attack, or end your turn and let them come.",
    ],
    [isDone, "Your quest is done. Leave for town, and hand it in.", IN_A_CAMPAIGN],
    [(play) => has(play, "camp"), "A campfire restores Life and Torch, but only once."],
    [
      ({ view }) => view.hero.torch <= 1 || view.hero.life <= 2,
      "Running low? Leave, rest at the inn and come back. Your quest keeps its count.",
      IN_A_CAMPAIGN,
    ],
    [
      ({ view }) => view.mine.loot.some(({ steps }) => steps === 1),
      "Something lies on the floor. Step onto it to pick it up.",
    ],
    [(play) => has(play, "explore"), "Explore to draw the next hall. It costs one torch."],
    [
      ({ view, scenery }) => view.mine.goblins > 0 && view.mine.goblins < scenery.goblins_for_a_boss,
      "The goblin count above is those met on this trip. When it is full, a boss comes.",
    ],
    [() => true, "Pick a square to walk there, or use the arrows. Each torch sign marks a way onward."],
  ],
  tile: [[() => true, "Choose which way round the new hall lies, so that it joins up. Then lay it."]],
  roll: [[() => true, "A book lets you roll again. Its uses come back with each expedition."]],
};

/**
 * @param {import("./play.js").Play} play
 * @returns {{words: string, tone: "hint" | "danger" | "tip" | "plain"}}
 */
export function adviceFor(play) {
  const { view } = play;
  if (!play.canAct || play.sheet || play.doubt) return { words: "", tone: "plain" };
  if (play.hint) return { words: `Hint: ${hintInWords(play)}. Heed does it for you.`, tone: "hint" };
  const { obstacle, warning } = view.mine?.drawn ? layOffer(play) : {};
  if (obstacle ?? warning) return { words: obstacle ?? warning, tone: "danger" };
  const isNew =
    view.hero && !view.hero.done.length && !view.deaths && !play.open.isSteering && !view.mine?.arrows;
  const isApt = ([applies, , isForCampaign]) => !(isForCampaign && play.table.isChallenge) && applies(play);
  const [, tip] = (isNew && TIPS[view.phase]?.find(isApt)) || [];
  return tip ? { words: tip, tone: "tip" } : { words: situation(play), tone: "plain" };
}

function hintInWords(play) {
  const { hint } = play;
  if (hint.do === "send-image") return "Send your image to the ringed square";
  if (play.hintedOffer) return play.hintedOffer.label;
  return hint.to
    ? "Walk to the ringed square"
    : `${spelt(hint.do)} ${hint.coins ? counted(hint.coins, "coin") : ""}`;
}

function situation(play) {
  const { phase, mine, town } = play.view;
  if (phase === "choosing")
    return play.view.deaths ? "" : "Attack wins fights, Life survives them, and Torch finds halls and loot.";
  if (phase === "tile") return `${play.scenery.tiles[mine.drawn.tile].name}. Which way round?`;
  if (town?.prize) return "A reward is waiting at the Questmaster’s.";
  if (town) return isDone(play) ? "You have a quest to hand in." : "";
  if (phase === "enemies") return `${counted(mine.queue.length, "enemy", "enemies")} still to act.`;
  if (phase === "roll") return "The roll does not count until you accept it.";
  if (phase !== "turn") return "";
  if (play.open.isSteering)
    return `You are moving your image, which has ${counted(mine.image?.moves ?? 0, "step")} left.`;
  if (mine.arrows) return `You have ${counted(mine.arrows, "arrow")} left to shoot in this turn.`;
  if (mine.held)
    return mine.fought ? "You have had your attempt. End your turn." : "An enemy holds you: fight or flee.";
  if (play.offer("take")?.obstacle && !mine.ran) return "To make room, open Items and use or drop something.";
  if (mine.hunted) return pursuit(mine.foes.filter(({ hunting }) => hunting));
  return isDone(play)
    ? "A quest is done. You can leave from anywhere."
    : "All is quiet. Turns pass as you walk.";
}

function pursuit(hunters) {
  const nearest = Math.min(...hunters.map(({ steps }) => steps ?? Infinity));
  const distance = nearest > 0 && nearest < Infinity ? `, ${counted(nearest, "step")} away` : "";
  return `Hunted by ${counted(hunters.length, "enemy", "enemies")}${distance}.`;
}
