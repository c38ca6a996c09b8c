/** What is laid over the stage: a last warning, the pack, the surroundings, or a chest's cards. */

import { html, icon } from "../matches/drawing.js";
import { counted, spelt } from "../matches/words.js";
import { bookCard, itemCard, pathCard, questCard, rumourCard } from "./cards.js";
import { choice, commonChoices, offerButton, undoButton } from "./choices.js";
import { surroundings } from "./mine/surroundings.js";
import { scroller, shelf } from "./shelf.js";

/**
 * @param {import("./play.js").Play} play
 * @returns {{body: any, tray: any[]} | undefined}
 */
export function sheetFor(play) {
  const back = choice("escape", "Back", () => play.showSheet(), { css: "primary last" });
  if (play.doubt) return { body: lastWarning(play), tray: [] };
  if (play.sheet === "pack") return { body: pack(play), tray: [play.canAct && undoButton(play), back] };
  if (play.sheet === "surroundings") return { body: surroundings(play), tray: [back] };
  return play.view.mine?.chest ? { body: chest(play), tray: commonChoices(play) } : undefined;
}

function lastWarning(play) {
  const offer = play.doubt;
  return html(
    "div",
    { class: "doubt", role: "alert" },
    icon(offer.action.do === "explore" ? "torch" : "hourglass"),
    html("h3", {}, `${offer.label}?`),
    html("p", {}, offer.warning),
    html(
      "div",
      { class: "choices" },
      choice("y", "Yes", () => play.take(offer), { css: "primary" }),
      choice("escape", "Not yet", () => play.showSheet()),
    ),
  );
}

function pack(play) {
  const { items, slots } = play.view.hero;
  const rest = papersCarried(play).map((face) => ({ face }));
  return scroller(
    "Pack",
    html("h3", {}, `Pack: ${items.length} of ${counted(slots, "slot")}`),
    shelf(
      play,
      items.map((held) => belonging(play, held)),
      "You carry nothing.",
    ),
    play.canAct && html("div", { class: "choices charts" }, charts(play)),
    rest.length > 0 && [html("h3", {}, "Quests and learning"), shelf(play, rest)],
  );
}

/** A Lost Map is read towards any opening of the hall. */
function charts(play) {
  const offers = play.offers("explore").filter(({ action }) => action.by_map);
  return offers.map((offer) =>
    offerButton(play, offer, { key: offer.side[0], words: `${spelt(offer.side)}: read the map` }),
  );
}

function belonging(play, { item, equipped }) {
  const about = (...kinds) => play.offers(...kinds).find(({ card }) => card === item);
  const face = itemCard(play.scenery, item, equipped ? "Equipped" : undefined);
  return { face, offer: equipped ? about("unequip") : about("equip", "use"), lesser: about("drop") };
}

function papersCarried({ scenery, view: { hero, books } }) {
  const state = ({ active, uses }) => (active ? uses !== null && `${counted(uses, "use")} left` : "Inactive");
  return [
    ...hero.quests.map((held) => questCard(scenery, held.quest, held)),
    hero.path && pathCard(scenery, hero.path.path, hero.path.charges),
    ...books.map((owned) => bookCard(scenery, owned.book, state(owned))),
    hero.rumour && rumourCard(scenery, hero.rumour),
  ].filter(Boolean);
}

function chest(play) {
  const wares = play.view.mine.chest.map((item) => ({
    face: itemCard(play.scenery, item),
    offer: play.offers("pick").find(({ card }) => card === item),
  }));
  const heading = html("h3", {}, icon("open-treasure-chest"), " Choose one");
  return html("div", { class: "treasure" }, heading, shelf(play, wares));
}
