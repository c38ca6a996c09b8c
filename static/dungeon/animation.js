/** Acts out events one by one. Whatever it leaves on the stage, the next `draw` puts right. */

import { isStill, pause } from "../matches/projector.js";
import { spelt } from "../matches/words.js";
import { hideRoll, showRoll } from "./dice.js";
import { dismissHerald, proclaim } from "./herald.js";
import { fill } from "./page.js";
import { soundOut } from "./sounds.js";
import { buildingOf } from "./town/buildings.js";
import { AILMENT_ICONS, drawVitals } from "./vitals.js";
import { signed } from "./words.js";

const MOST_ACTED = 120; // more are a catching-up, and only logged
const MS = { step: 105, longWalk: 1100, tumble: 300, read: 420, beat: 260, news: 900 };

/**
 * @typedef {object} Show
 * @property {import("./play.js").Play} play
 * @property {import("./mine/map.js").MineMap} map
 * @property {import("../matches/table.js").Pace} pace
 */

/** @type {Record<string, (event: any, show: Show) => any>} */
const NEWS = {
  "quest-done": ({ quest }, { play }) =>
    proclaim("good", "laurels", "Quest complete", play.scenery.quests[quest].name),
  "quest-advanced": ({ quest, goal, count, needed }, { play }) =>
    count === needed && proclaim("good", "scroll-unfurled", "Done", play.scenery.quests[quest].rules[goal]),
  "boss-summoned": ({ enemy }, { play }) => {
    const { icon, name, text } = play.scenery.enemies[enemy];
    proclaim("bad", icon, name, text);
  },
  "tile-returned": () =>
    proclaim("bad", "dungeon-gate", "It will not fit", "Its gate would be covered. That cost nothing."),
  afflicted: ({ ailment, warded }) =>
    warded || proclaim("bad", AILMENT_ICONS[ailment], spelt(ailment), AILMENTS[ailment]),
  entered: dismissHerald,
  "chest-opened": dismissHerald,
  died: dismissHerald,
  ended: dismissHerald,
};
const AILMENTS = {
  poison: "It wounds you as each turn begins.",
  disease: "Your Attack counts for nothing.",
  snare: "You lose your next turn.",
};

/** @type {Record<string, (event: any, show: Show) => any>} */
const IN_THE_MINE = {
  walked: ({ path }, show) => {
    hideRoll();
    return stride("hero", path, show);
  },
  "foe-moved": ({ foe, path }, show) => stride(foe, path, show),
  "image-moved": ({ path }, show) => stride("image", path, show),
  "tile-drawn": hideRoll,
  "tile-laid": (event, show) => {
    fill("deeds");
    fill("inspector");
    show.map.lay(event);
    return wait(MS.beat, show);
  },
  "foe-placed": ({ foe, enemy, at, awake }, show) => {
    const { life, boss } = show.play.scenery.enemies[enemy];
    show.map.tokens.addFoe({ id: foe, enemy, at, awake, life });
    if (boss && !isStill(show.pace)) show.map.follower.keepInSight(at);
    return wait(boss ? 2 * MS.news : MS.step, show);
  },
  rolled: roll,
  life: ({ change, life }, show) =>
    heroChanged({ life }, `${signed(change)} Life`, change < 0 ? "bad" : "good", show),
  torch: ({ change, torch }, show) => heroChanged({ torch }, `${signed(change)} Torch`, "warn", show),
  coins: ({ change, coins }, show) => heroChanged({ coins }, `${signed(change)} coins`, "gold", show),
  "foe-life": ({ foe, change }, show) => float(foe, signed(change), change < 0 ? "bad" : "good", show),
  "foe-slain": async ({ foe }, show) => {
    show.map.tokens.fell(foe);
    await wait(MS.beat, show);
  },
  "image-attacked": async ({ foe, dispelled }, show) => {
    if (!isStill(show.pace)) show.map.tokens.lunge(foe, show.map.tokens.squareOf("image"));
    await float("image", dispelled ? "Shattered" : "It holds", "warn", show);
  },
  unleashed: ({ squares }, show) => {
    if (!isStill(show.pace)) show.map.flash(squares);
    return wait(MS.beat, show);
  },
  died: (_, show) => {
    show.map.tokens.fell("hero");
    return wait(MS.news, show);
  },
};

/**
 * @param {any[]} events
 * @param {Show} show
 * @param {(event: any) => void} log
 */
export async function animate(events, show, log) {
  const { play, pace } = show;
  const staged = { ...show, hero: { ...play.view?.hero } };
  for (const event of events) {
    if (play.view && events.length <= MOST_ACTED) await actOut(event, staged);
    log(event);
    if (pace.isUnattended && play.view?.town)
      play.open = { building: buildingOf(event) ?? play.open.building };
  }
  if (pace.isUnattended && !events.some(({ type }) => type === "walked")) await wait(MS.read, show);
}

async function actOut(event, show) {
  if (!show.pace.signal.aborted) soundOut(event);
  NEWS[event.type]?.(event, show);
  if (show.play.view.mine) await IN_THE_MINE[event.type]?.(event, show);
}

function wait(milliseconds, { pace }) {
  return isStill(pace) ? undefined : pause(milliseconds, pace);
}

/** The last step is not waited for, so that a held key walks on without a halt. */
async function stride(who, path, show) {
  const each = Math.min(MS.step, MS.longWalk / path.length);
  show.map.clearMarks();
  for (const [index, at] of path.slice(1).entries()) {
    if (index) await wait(each, show);
    show.map.move(who, at);
  }
  await wait(who === "hero" ? each / 2 : each, show);
}

async function roll(event, show) {
  const { map, play, pace } = show;
  const isTumbling = !isStill(pace);
  showRoll(play.scenery, event, { isTumbling });
  if (isTumbling && event.test === "defence") map.tokens.lunge(event.foe, map.tokens.squareOf("hero"));
  else if (isTumbling && event.test !== "flee") map.tokens.lunge("hero", event.at);
  await wait(MS.tumble + MS.read, show);
}

function heroChanged(changes, words, tone, show) {
  Object.assign(show.hero, changes);
  drawVitals(show.play.scenery, { ...show.play.view, hero: show.hero });
  return float("hero", words, tone, show);
}

function float(who, words, tone, show) {
  if (!isStill(show.pace)) show.map.float(who, words, tone);
  return wait(MS.beat, show);
}
