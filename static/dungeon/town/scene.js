/** Crossroads Town: the square, or the inside of one of its buildings. */

import { html, icon } from "../../matches/drawing.js";
import { choice, commonChoices, keyed, offerButton } from "../choices.js";
import { scroller } from "../shelf.js";
import { BUILDINGS } from "./buildings.js";
import { COUNTERS } from "./counters.js";
import { backdrop, front, pines } from "./skyline.js";

const PINES = 10;

/**
 * @param {import("../play.js").Play} play
 * @returns {import("../screen.js").Scene}
 */
export function townScene(play) {
  const id = play.open.building;
  if (!id) return { title: "Crossroads Town", place: square(play), tray: commonChoices(play) };
  const enter =
    play.canAct && offerButton(play, play.offer("enter"), { key: "e", words: "Descend", isTerse: true });
  const back = choice("escape", "Back", () => play.turnTo({ building: undefined }), { css: "primary last" });
  return {
    title: `Crossroads Town · ${BUILDINGS[id].name}`,
    place: interior(play, id),
    tray: [commonChoices(play), enter, back],
  };
}

function square(play) {
  const lots = Object.entries(BUILDINGS).map(([id, building]) => {
    const onclick = () => play.turnTo({ building: id, tab: undefined });
    return lot(id, building, building.note(play), onclick, building.doings.includes(play.hint?.do));
  });
  const wanderer = icon(play.scenery.heroes[play.view.hero.card].icon, "wanderer");
  return html(
    "div",
    { class: "town" },
    backdrop(),
    html("div", {}, pines(PINES)),
    mouth(play),
    lots,
    wanderer,
  );
}

function mouth(play) {
  const offer = play.offer("enter");
  const words = play.view.town.prize ? "Your reward first" : (offer.obstacle ?? "Your quest awaits");
  const note = { words, isUrgent: !offer.obstacle && !offer.warning };
  return lot(
    "mine",
    { key: "e", name: offer.label },
    note,
    () => play.take(offer),
    play.isHinted(offer.action),
  );
}

function lot(id, { key, name, sign }, { words, isUrgent }, onclick, isHinted) {
  const css = `button ${isUrgent ? "primary" : ""} ${isHinted ? "hinted" : ""}`;
  const plate = html("span", { class: css }, html("span", {}, keyed(key, name)), html("small", {}, words));
  return html(
    "button",
    { type: "button", class: "lot", "data-lot": id, "data-key": key, onclick },
    front(id, sign),
    plate,
  );
}

function interior(play, id) {
  const { keeper, greeting } = BUILDINGS[id];
  const counters = COUNTERS[id](play);
  const open =
    counters.find(({ name }) => name === play.open.tab) ??
    counters.find(({ isUrgent }) => isUrgent) ??
    counters[0];
  play.open.tab = open.name;
  const tabs =
    counters.length > 1 &&
    counters.map(({ key, name }) =>
      choice(key, name, () => play.turnTo({ tab: name }), { "aria-pressed": String(name === open.name) }),
    );
  return html(
    "div",
    { class: "interior", "data-lot": id },
    html(
      "div",
      { class: "keeper" },
      icon(keeper),
      html("p", {}, greeting),
      html("div", { class: "tabs" }, tabs),
    ),
    scroller(open.name, open.wares()),
  );
}
