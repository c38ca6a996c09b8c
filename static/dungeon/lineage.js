/** Between heroes and after the last: choosing one, a gravestone, and the triumph. */

import { html, icon } from "../matches/drawing.js";
import { counted } from "../matches/words.js";
import { heroCard } from "./cards.js";
import { choice, keyed, offerButton } from "./choices.js";
import { scroller, shelf } from "./shelf.js";

const LONGEST_NAME = 24;

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./screen.js").Scene}
 */
export function lineageScene(play) {
  const { ending, epitaphs } = play.view;
  if (ending === "hero") return { title: "Hero of Crossroads Town", place: triumph(play), tray: [] };
  if (epitaphs.length && !play.open.hasMourned) return funeral(play);
  return {
    title: epitaphs.length ? "Choose an heir" : "Choose your hero",
    place: candidates(play),
    tray: epitaphs.length ? [choice("escape", "Back", () => play.turnTo({ hasMourned: false }))] : [],
  };
}

export function gravestone({ heroes, tiles }, { name, hero, tile, slain_by, quests, turn }) {
  return html(
    "div",
    { class: "gravestone" },
    icon(heroes[hero].icon),
    html("p", {}, "Here lies"),
    html("h3", {}, name),
    html("p", {}, `Slain by ${slain_by}`, html("br"), `in ${tiles[tile].name}, on turn ${turn}`),
    html("p", {}, quests ? `${counted(quests, "quest")} done, and then this.` : "Meant well."),
  );
}

function funeral(play) {
  const place = html("div", { class: "funeral" }, gravestone(play.scenery, play.view.epitaphs.at(-1)));
  const tray = play.canAct && [
    offerButton(play, play.offer("end-line"), { key: "e", isTerse: true }),
    choice("a", "An heir steps up", () => play.turnTo({ hasMourned: true }), { css: "primary last" }),
  ];
  return { title: "Rest in peace", place, tray: tray || [] };
}

function candidates(play) {
  const wares = play.offers("choose").map((offer) => ({
    face: heroCard(play.scenery, offer.card),
    offer: {
      ...offer,
      get action() {
        return { ...offer.action, name: play.open.name ?? "" };
      },
    },
  }));
  const heading = html("p", { class: "banner" }, play.view.deaths ? "The line goes on" : "Dark Dungeon");
  const body = [heading, html("p", {}, legacy(play)), shelf(play, wares), play.canAct && naming(play)];
  return scroller("Heroes", html("div", { class: "candidates" }, body));
}

function legacy({ scenery, view: { deaths, stash, books } }) {
  if (!deaths) return "Who goes down the mine?";
  const titles = books.map(({ book }) => `${scenery.books[book].name} (for a ${scenery.books[book].type})`);
  if (!stash && !titles.length) return "The stash is empty. The heir starts afresh.";
  return `The heir inherits ${[counted(stash, "coin"), ...titles].join(", ")}.`;
}

function naming(play) {
  const field = html("input", {
    id: "hero-name",
    maxlength: LONGEST_NAME,
    value: play.open.name,
    placeholder: "As on the card",
    autocomplete: "off",
    "data-enter-leaves": true,
    oninput: () => Object.assign(play.open, { name: field.value }),
  });
  const label = html("label", { class: "prompt", for: field.id, "data-key": "n" }, keyed("n", "Name"));
  return html("p", { class: "naming" }, label, field);
}

function triumph({ scenery, view: { hero, turns, expeditions, deaths } }) {
  const deeds = hero.done
    .filter((quest) => scenery.quests[quest].difficulty)
    .map((quest) => scenery.quests[quest]);
  const tally = [
    counted(expeditions, "expedition"),
    counted(turns, "turn"),
    deaths ? counted(deaths, "grave") : "no graves",
  ];
  return html(
    "div",
    { class: "triumph" },
    html("div", { class: "wreath" }, icon("laurels"), icon(scenery.heroes[hero.card].icon)),
    html("h3", { class: "banner" }, hero.name),
    html("p", {}, tally.join(" · ")),
    html(
      "ul",
      {},
      deeds.map((quest) => html("li", {}, icon(quest.icon), quest.name)),
    ),
  );
}
