/** The strip over the stage: Life, Torch, movement, goblins, ailments and the quests in brief. */

import { html, icon } from "../matches/drawing.js";
import { spelt } from "../matches/words.js";
import { fill } from "./page.js";

export const AILMENT_ICONS = { poison: "poison-bottle", disease: "biohazard", snare: "mantrap" };
const GOBLINS_OF_WARNING = 2;

export function drawVitals(scenery, { hero, mine, stash }) {
  if (!hero) return fill("vitals");
  return fill(
    "vitals",
    gauge("life", "hearts", hero.life, hero.most_life, hero.life <= 2),
    gauge("torch", "torch", hero.torch, hero.most_torch, hero.torch <= 1),
    mine
      ? belowGround(scenery, hero, mine)
      : [figure("coins", "two-coins", hero.coins), figure("stash", "strongbox", stash)],
    html(
      "p",
      { class: "errands" },
      ailments(hero),
      hero.quests.map((held) => errand(scenery, held)),
    ),
  );
}

function belowGround({ goblins_for_a_boss: most }, hero, { moves, goblins }) {
  const isNear = goblins < most && goblins >= most - GOBLINS_OF_WARNING;
  return [
    figure("moves", "footsteps", `${moves}/${hero.move}`),
    figure("goblins", "goblin-head", `${goblins}/${most}`, isNear),
  ];
}

function gauge(name, picture, value, most, isLow) {
  const pips = Array.from({ length: most }, (_, pip) => icon(picture, pip < value ? "" : "spent"));
  const vital = figure(name, picture, `${value}/${most}`, isLow);
  vital.classList.add("gauge");
  vital.lastChild.before(html("span", { class: "pips" }, pips));
  return vital;
}

function figure(name, picture, value, isAlarming = false) {
  const attributes = { class: `vital ${isAlarming ? "alarming" : ""}`, "data-vital": name };
  return html(
    "p",
    attributes,
    icon(picture),
    html("span", { class: "name" }, `${spelt(name)} `),
    html("b", {}, value),
  );
}

function ailments(hero) {
  return Object.entries(AILMENT_ICONS)
    .filter(([name]) => hero[name])
    .map(([name, picture]) =>
      html("span", { class: "ailment" }, icon(picture), `${spelt(name)} ${hero[name]}`),
    );
}

function errand({ quests }, { quest, counts, fulfilled }) {
  const { name, goals } = quests[quest];
  const progress = fulfilled ? "done" : goals.map(({ count }, goal) => `${counts[goal]}/${count}`).join(" ");
  return html(
    "span",
    { class: "errand" },
    html("span", {}, name),
    html("b", { class: fulfilled && "good" }, progress),
  );
}
