/** The panels beside the stage: the hero with all that they carry, and their quests. */

import { html, icon } from "../matches/drawing.js";
import { counted, spelt } from "../matches/words.js";
import { chargeTrack } from "./cards.js";
import { signed } from "./words.js";

/** @param {import("./play.js").Play} play */
export function papers(play) {
  const { scenery, view } = play;
  if (!view.hero) return panel("The campaign", prospectus(scenery));
  return [
    panel(view.hero.name, portrait(scenery, view), slots(play), talents(scenery, view)),
    panel(
      "Quests",
      play.table.isChallenge ? stakes(view) : ladder(scenery, view.hero),
      errands(scenery, view.hero),
    ),
  ];
}

function panel(title, ...children) {
  return html("section", { class: "panel" }, html("h2", { class: "panel-title" }, title), children);
}

function prospectus({ ladder: rungs }) {
  return [
    `Take a quest in town, do it in the mine, and come back alive. ${counted(rungs.length, "quest")} earn the title of Hero.`,
    "Each new hall costs a torch. Spend the last, and a boss comes in behind you.",
    "If you fall, an heir gets your books and whatever you stashed.",
  ].map((line) => html("p", {}, line));
}

function portrait({ heroes }, { hero, stash }) {
  const sum = hero.attack_parts.map(([source, amount]) => `${source} ${signed(amount)}`).join(", ");
  const figure = (name, value, title) => html("span", { title }, `${name} `, html("b", {}, value));
  const figures = [
    figure("Attack", hero.attack, sum),
    figure("Move", hero.move),
    figure("Coins", hero.coins),
    figure("Stash", stash),
  ];
  return html("div", { class: "portrait" }, icon(heroes[hero.card].icon), figures);
}

function slots(play) {
  const { items, slots: count } = play.view.hero;
  const slot = (_, index) => {
    if (!items[index]) return html("span", { class: "slot" });
    const face = play.scenery.items[items[index].item];
    const title = `${face.name}${items[index].equipped ? ", equipped" : ""}: ${face.rules.join(", ")}`;
    const look = { class: `slot ${items[index].equipped ? "equipped" : ""}`, "data-suit": face.kind };
    const onclick = () => play.showSheet("pack");
    return html("button", { ...look, type: "button", title, "aria-label": title, onclick }, icon(face.icon));
  };
  return html("div", { class: "slots" }, Array.from({ length: count }, slot));
}

function talents({ books, paths, rumours }, { hero, books: owned }) {
  const line = (face, words, end) =>
    html("li", { title: face.rules.join(". ") }, icon(face.icon), html("span", {}, words), end);
  const { path, rumour } = hero;
  return html(
    "ul",
    { class: "talents" },
    path && line(paths[path.path], paths[path.path].power, chargeTrack(path.charges, path.spaces)),
    owned
      .filter(({ active }) => active)
      .map(({ book, uses }) => line(books[book], books[book].name, uses !== null && `×${uses}`)),
    rumour && line(rumours[rumour], rumours[rumour].rules[0]),
  );
}

function stakes({ mine, score }) {
  const words = mine ? "Leaving now scores" : "Score";
  return html("p", { class: "spread" }, html("span", {}, words), html("b", {}, score.toLocaleString("en")));
}

function ladder({ ladder: rungs }, { rank }) {
  const marks = rungs.map((difficulty, rung) =>
    html(
      "span",
      { class: rung < rank ? "won" : rung === rank && "next", title: spelt(difficulty) },
      rung < rank ? icon("laurels") : spelt(difficulty)[0],
    ),
  );
  return html(
    "p",
    { class: "ladder" },
    html("span", { "aria-hidden": "true" }, marks),
    `${rank} of ${rungs.length}`,
  );
}

function errands({ quests }, hero) {
  if (!hero.quests.length)
    return html("p", { class: "dim" }, hero.done.length ? "None in hand." : "None yet. See the Questmaster.");
  return hero.quests.map(({ quest, counts, fulfilled }) => {
    const { name, rules, goals, difficulty } = quests[quest];
    const heading = html(
      "p",
      { class: "spread gold" },
      name,
      fulfilled
        ? html("span", { class: "good" }, "done")
        : html("span", { class: "dim" }, difficulty ?? "personal"),
    );
    return html(
      "div",
      { class: "quest" },
      heading,
      goals.map(({ count }, index) => goal(rules[index], counts[index], count)),
    );
  });
}

function goal(words, count, needed) {
  return [
    html("p", { class: "spread" }, html("span", {}, words), html("b", {}, `${count}/${needed}`)),
    html("progress", {
      class: `meter ${count >= needed ? "life" : ""}`,
      value: count,
      max: needed,
      "aria-hidden": "true",
    }),
  ];
}
