/** Each event in words. One that is not listed, or gives nothing, is left out of the log. */

import { die, html } from "../matches/drawing.js";
import { counted, spelt } from "../matches/words.js";
import { verdictOf } from "./dice.js";
import { signed } from "./words.js";

const tinted = (css) => (words) => html("span", { class: css }, words);
const [good, bad, gold, dim] = ["good", "bad", "gold", "dim"].map(tinted);
const item = ({ items }, id) => gold(items[id].name);
const enemy = ({ enemies }, id) => bad(enemies[id].name);

const AFFLICTIONS = { poison: "You are poisoned.", disease: "You are diseased.", snare: "You are snared." };
const SUMMONS = { "last-torch": "Your last torch gutters.", "eighth-goblin": "The goblins raise the alarm." };
const TRICKS = {
  crush: "lands a crushing blow",
  drain: "drinks your strength",
  snuff: "snuffs at your torch",
  steal: "goes for your purse",
  rally: "bellows for help",
  stubborn: "will not give way",
};
const ATTEMPTS = {
  attack: "You attack ",
  flee: "You run from ",
  loot: "You search",
  disarm: "You try the trap",
  force: "You shoulder the door",
};

/** @type {Record<string, (event: any, scenery: any) => any>} */
const TELLINGS = {
  "hero-chosen": ({ name }) => [gold(name), " comes to Crossroads Town."],
  life: ({ change, life, cause }) => [
    (change < 0 ? bad : good)(`${signed(change)} Life`),
    ` (${cause}), now ${life}.`,
  ],
  torch: ({ change, torch }) => [tinted("warn")(`${signed(change)} Torch`), `, now ${torch}.`],
  coins: ({ change, coins, stash }) =>
    change
      ? [gold(`${change < 0 ? "You part with" : "You gain"} ${counted(Math.abs(change), "coin")}.`)]
      : `Purse ${coins}, stash ${stash}.`,
  afflicted: ({ ailment, warded }) =>
    warded ? good(`You shrug off the ${ailment}.`) : bad(AFFLICTIONS[ailment]),
  recovered: ({ ailment }) => good(`The ${ailment} passes.`),
  boosted: ({ attack, move }) =>
    good(
      `${[attack && `+${attack} Attack`, move && `+${move} movement`].filter(Boolean).join(", ")} for now.`,
    ),
  died: ({ epitaph }) => bad(`${epitaph.name} falls, slain by ${epitaph.slain_by}.`),
  ended: ({ ending }) => (ending === "hero" ? gold("The town has a Hero.") : "No heir comes forward."),
  "quest-taken": ({ quest }, { quests }) => ["You take on ", gold(quests[quest].name), "."],
  "quest-abandoned": ({ quest }, { quests }) => `You give up ${quests[quest].name}.`,
  "quest-advanced": ({ quest, goal, count, needed }, { quests }) =>
    (count < needed ? gold : good)(`${quests[quest].rules[goal]}: ${count}/${needed}.`),
  "quest-done": ({ quest }, { quests }) => good(`${quests[quest].name} is complete.`),
  "prize-drawn": (event, scenery) => ["Your reward: ", item(scenery, event.item), "."],
  bought: (event, scenery) => ["You buy ", item(scenery, event.item), "."],
  sold: (event, scenery) => ["You sell ", item(scenery, event.item), "."],
  rested: ({ at }) => (at ? "You rest until the fire burns out." : "You sleep at the inn."),
  "rumour-heard": ({ rumour }, { rumours }) => `You hear: ${rumours[rumour].text}`,
  "rumour-proved": () => good("So the rumour was true."),
  studied: ({ book }, { books }) => ["You study ", gold(books[book].name), "."],
  followed: ({ path }, { paths }) => ["You take up ", gold(paths[path].name), "."],
  found: (event, scenery) => ["You find ", item(scenery, event.item), "."],
  took: (event, scenery) => ["You take ", item(scenery, event.item), "."],
  dropped: (event, scenery) => ["You drop ", item(scenery, event.item), "."],
  discarded: (event, { items }) => dim(`You leave ${items[event.item].name}.`),
  used: (event, scenery) => ["You use ", item(scenery, event.item), "."],
  equipped: (event, scenery) => ["You equip ", item(scenery, event.item), "."],
  unequipped: (event, scenery) => ["You put away ", item(scenery, event.item), "."],
  entered: ({ tile }, scenery) => hall(scenery, tile),
  left: () => "You climb back to town.",
  "turn-began": ({ lost }) => lost && bad("You lose a turn to the snare."),
  ran: () => "You break into a run.",
  "tile-returned": ({ tile }, { tiles }) =>
    `${tiles[tile].name} would cover a gate, and goes under the deck. Try again, or elsewhere.`,
  "tile-laid": ({ tile, dead_end }, scenery) => [hall(scenery, tile), dead_end && bad(" A dead end.")],
  "trap-sprung": ({ trap }, { traps }) => bad(`You spring the ${traps[trap].name}.`),
  "trap-disarmed": ({ trap }, { traps }) => good(`The ${traps[trap].name} is safe.`),
  searched: ({ feature, empty }) => empty && dim(`The ${feature} holds only dust.`),
  "chest-opened": ({ cards }) => (cards.length ? "The chest creaks open." : "The chest is empty."),
  "door-opened": () => "The door swings open.",
  "door-jammed": () => bad("The door jams."),
  rolled: roll,
  "foe-placed": (event, scenery) => [
    enemy(scenery, event.enemy),
    event.awake ? " has seen you." : " lies asleep.",
  ],
  "boss-summoned": (event, scenery) => [
    `${SUMMONS[event.cause]} `,
    enemy(scenery, event.enemy),
    " comes through your gate.",
  ],
  "foes-woke": ({ foes }) => bad(`${counted(foes.length, "enemy wakes", "enemies wake")}.`),
  "foe-life": (event, scenery) =>
    event.life > 0 && [enemy(scenery, event.enemy), ` has ${event.life} Life left.`],
  "foe-slain": (event, scenery) => [enemy(scenery, event.enemy), " is ", good("slain"), "."],
  "trick-played": (event, scenery) =>
    event.trick in TRICKS && [enemy(scenery, event.enemy), ` ${TRICKS[event.trick]}.`],
  "book-cast": ({ book }, { books }) => ["You cast ", gold(books[book].name), "."],
  "image-attacked": (event, scenery) => [
    [
      enemy(scenery, event.enemy),
      " strikes at your image: ",
      die(event.enemy_die, "theirs"),
      `+${event.attack} to `,
      die(event.die),
    ],
    event.dispelled ? bad(" It shatters.") : good(" It holds."),
  ],
  charged: ({ path, charges, spaces }, { paths }) =>
    charges < spaces
      ? dim(`${paths[path].power}: ${charges}/${spaces}.`)
      : good(`${paths[path].power} is ready.`),
  unleashed: ({ path }, { paths }) => gold(`${paths[path].power}!`),
};

export function narrate(scenery, event) {
  return TELLINGS[event.type]?.(event, scenery);
}

function hall({ tiles }, tile) {
  return [html("b", {}, `${tiles[tile].name}. `), dim(tiles[tile].text)];
}

/** The die of whoever began it comes first, as their name does. */
function throws({ test, die: face, bonus, enemy_die, target }) {
  const hand = (...parts) => html("span", { class: "throw" }, parts);
  const yours = hand(die(face), `+${bonus}`);
  if (!enemy_die) return [yours, ` for ${target}`];
  const theirs = hand(die(enemy_die, "theirs"), `+${target}`);
  return test === "defence" ? [theirs, " to your ", yours] : [yours, " to ", theirs];
}

function roll(event, scenery) {
  const foe = event.enemy && enemy(scenery, event.enemy);
  const attempt =
    event.test === "defence" ? [foe, " attacks"] : [ATTEMPTS[event.test] ?? spelt(event.test), foe];
  const verdict = { win: good, tie: dim, lose: bad }[event.result](`${verdictOf(event)}.`);
  return [event.book ? scenery.books[event.book].name : attempt, ": ", throws(event), ". ", verdict];
}
