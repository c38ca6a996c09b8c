/** All that the empire knows of the Lurkers, under the inspector, with a button for each of their codes. */

import { html } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { BLOWS } from "../map/omens.js";
import { refill } from "../redrawing.js";
import { placeLink } from "../sheets/parts.js";
import { isAt, sightings } from "../things.js";
import { causeOf } from "./cause.js";
import { BLANK, codeButton } from "./codes.js";
import { offerOf, termsOf } from "./pact.js";

/** @param {import("../desk.js").Desk} desk @returns {import("../desk.js").Panel} */
export function makeTracker(desk) {
  const [mood, body, earlier] = [html("div"), html("div"), html("div")];
  const latest = html("div", {
    class: "latest",
    tabindex: 0,
    role: "group",
    "aria-label": "Their latest words",
  });
  const archive = html("details", {}, html("summary", {}, "Earlier messages"), earlier);
  const element = html(
    "section",
    { id: "tracker", class: "panel tracker", tabindex: -1, "aria-labelledby": "tracker-title" },
    html("h2", { id: "tracker-title", class: "panel-title" }, "The Lurkers"),
    mood,
    latest,
    body,
    archive,
  );
  const draw = () => {
    const { tidings, empire } = desk.view;
    element.hidden = !tidings || !empire;
    if (element.hidden) return;
    const { messages } = tidings;
    const isLatest = ({ turn }) => turn === messages.at(-1).turn;
    refill(mood, state(desk.view));
    refill(latest, messages.filter(isLatest).map(message));
    refill(body, dealings(desk), signs(desk), enquiry(desk));
    latest.hidden = !messages.length;
    refill(
      earlier,
      messages
        .filter((each) => !isLatest(each))
        .map(message)
        .reverse(),
    );
    archive.hidden = messages.every(isLatest);
  };
  return { element, draw };
}

/** It lies under the inspector, and on a phone behind any sheet. */
export function showTracker(desk) {
  const tracker = document.getElementById("tracker");
  if (!tracker.offsetParent) desk.open(null);
  tracker.scrollIntoView({ block: "start" });
  tracker.focus({ preventScroll: true });
}

function state({ tidings, options }) {
  const say = (words, css) => html("p", { class: css }, words);
  if (tidings.are_destroyed) return say("They are destroyed, for good.", "good");
  if (!tidings.have_come) return say("They have not come. Yet.", "dim");
  if (tidings.is_punished) return say("They have turned on you.", "bad");
  if (tidings.terms) return say(`Your allies since turn ${tidings.terms.since}.`, "good");
  if (options.mode === "team") return say("They hunt the weakest empire.", "warn");
  return options.mode === "harass"
    ? say("They prey on the largest empires.", "warn")
    : say("They are among us.", "dim");
}

function message({ turn, words }) {
  return html("blockquote", {}, words, html("small", {}, `Turn ${turn}`));
}

function dealings(desk) {
  const { offer, terms, cause, are_destroyed } = desk.view.tidings;
  if (are_destroyed) return null;
  return [offer && offerOf(desk, offer), terms && termsOf(desk, terms), cause && causeOf(desk, cause)];
}

function signs(desk) {
  const { view } = desk;
  const line = (what, at, turn) =>
    html("li", {}, html("span", {}, placeLink(desk, at), `: ${what}`), html("small", {}, `turn ${turn}`));
  const lines = [
    ...fleetsSeen(desk).map((ships) => line(counted(ships.length, "ship"), ships[0], ships[0].turn)),
    ...view.tidings.strikes
      .map(({ planet, blow, turn }) => line(BLOWS[blow], view.chart[planet], turn))
      .reverse(),
  ];
  return lines.length ? [html("h3", {}, "Seen and struck"), html("ul", { class: "lines" }, lines)] : null;
}

/** @returns {any[][]} their ships' sightings, by place and date */
function fleetsSeen({ view, content }) {
  const ships = Object.values(sightings(view).ships).filter(({ owner }) => !content.races[owner].is_playable);
  const areTogether = (one) => (other) => isAt(one, other) && one.turn === other.turn;
  const leads = ships.filter((ship) => ships.find(areTogether(ship)) === ship);
  return leads.sort((one, other) => other.turn - one.turn).map((lead) => ships.filter(areTogether(lead)));
}

/** CON goes on a planet that bears no other code of theirs. */
function enquiry(desk) {
  const { planets, tidings } = desk.view;
  const isFree = ({ id, code }) =>
    ![tidings.offer?.planet, tidings.terms?.planet].includes(id) && code === BLANK;
  const all = Object.values(planets);
  const selected = desk.selected?.kind === "planet" && planets[desk.selected.id];
  const bearer = all.find(({ code }) => code === "CON") ?? all.find(isFree) ?? (selected || all[0]);
  if (!bearer) return null;
  const ask = codeButton(desk, "Ask their settings", "CON", { kind: "planet", id: bearer.id });
  return html("div", { class: "tool-row" }, ask, html("small", {}, `on ${bearer.name}`));
}
