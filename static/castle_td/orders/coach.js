/** The line under the field: what a click would do, or else what to do next. */

import { counted } from "../../matches/words.js";

const COACHED_WAVES = 4;

/** @param {import("./hand.js").Hand} hand @returns {{words: string, isWarning?: boolean}} */
export function promptOf(hand) {
  const { battle, spot } = hand;
  const hint = hintInWords(hand);
  const said = hint ? { words: hint } : hand.tool.prompt(spot);
  const prompt = said ?? { words: coaching(battle, hand.hasHints) };
  return spot?.by === "keys" ? { ...prompt, words: `${spotInWords(hand)} ${prompt.words}` } : prompt;
}

function spotInWords(hand) {
  const [[x, y], unit] = [hand.spot.square, hand.unitAt(hand.spot)];
  const what = unit ? hand.battle.cardOf(unit).name : hand.battle.scenery.map.ground[y][x];
  return `Column ${x + 1}, row ${y + 1}: ${what ?? "nothing"}.`;
}

function hintInWords({ battle, advice, isAdvisedToWait }) {
  if (advice.length) return adviceInWords(battle, advice);
  if (!isAdvisedToWait) return undefined;
  if (battle.view.phase === "fighting") return "Hint: nothing to do just now. Let your defenders work.";
  return `Hint: keep the rest of your gold${battle.player.ready ? "" : ", and Go"}.`;
}

function adviceInWords(battle, advice) {
  const times = new Map();
  for (const step of advice.map((action) => stepInWords(battle, action))) {
    times.set(step, (times.get(step) ?? 0) + 1);
  }
  const steps = [...times].map(([step, count]) => (count > 1 ? `${step} × ${count}` : step));
  return `Hint: ${steps.join(", ")}. Heed does it.`;
}

function stepInWords(battle, action) {
  const { defenders, tracks } = battle.scenery;
  const what = defenders[action.kind] ?? tracks[action.track] ?? battle.trace(action.defender)?.card;
  const verb = { net: "throw a net", quake: "make an earthquake with", give: "give gold" }[action.do];
  return [verb ?? action.do, what?.name].filter(Boolean).join(" ");
}

function coaching(battle, hasHints) {
  const { view, seat, player } = battle;
  if (!seat || view.phase === "over") return "";
  if (view.phase === "building" && player.ready) return waiting(battle);
  if (view.paused) return "Press Play to go on. You can still build, sell and upgrade.";
  if (view.phase === "fighting") return duringWave(battle);
  if (view.cleared === battle.scenery.last_wave) return "You have won. Now see how long the gates can last.";
  if (isAwaited(battle)) return "The others are ready. Go starts the wave.";
  return view.cleared < COACHED_WAVES ? betweenWaves(battle, hasHints) : "";
}

function waiting(battle) {
  const { players } = battle.view;
  const unready = Object.keys(players).filter((seat) => !players[seat].ready);
  const names = unready.map((seat) => `${battle.nameOf(seat)}${battle.isAway(seat) ? " (away)" : ""}`);
  return `Waiting for ${names.join(" and ")}.`;
}

/** By a person: the computer is always ready first, and does not mind. */
function isAwaited(battle) {
  const others = Object.entries(battle.view.players).filter(([seat]) => seat !== battle.seat);
  return others.every(([, { ready }]) => ready) && others.some(([seat]) => battle.personIn(seat));
}

function duringWave(battle) {
  const { view, netsLeft, shaker } = battle;
  if (shaker) return `Pick your ${battle.cardOf(shaker).name} for an earthquake.`;
  if (netsLeft) return `You have ${counted(netsLeft, "net")}. Net takes them up.`;
  return view.cleared < 2 ? "Kills pay gold, and you can build while they march. Speed hurries them." : "";
}

function betweenWaves({ view, seat, defenders }, hasHints) {
  if (![...defenders.values()].some((each) => each.seat === seat)) {
    return "Keep them from the gates: choose a defender below, and put it beside the road.";
  }
  return [
    `Spend your gold, then Go. Undo takes a purchase back${hasHints ? ", and Hint has a plan" : ""}.`,
    "Upgrades strengthen the defenders that you have, and unlock new ones.",
    "Defenders shoot by themselves, but a netter's nets are yours to throw at marching enemies.",
    "Read each wave before you spend. Some enemies shrug off some weapons.",
  ][view.cleared];
}
