/** What a player who skipped the playback, or has just come back, needs to know of the last turn. */

import { html } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { mark } from "../map/marks.js";
import { effectWords } from "../panels/parts.js";
import { ofType, scenesOf } from "./scenes.js";
import { growth } from "./telling.js";

/** @param {import("../lore.js").Lore} lore */
export function news(lore, events) {
  const { people, weapons } = lore.scenery;
  const devoured = ofType(events, "devoured").map(({ who }) => people[who].name);
  const slain = ofType(events, "killed").length - devoured.length;
  const found = ofType(events, "revealed").map(({ weapon, effect }) => [
    `${weapons[weapon].name}: `,
    effectWords(lore.effect(effect)),
    ". ",
  ]);
  const grown = scenesOf(events).find(([{ type }]) => type === "growth");
  const kills = slain > 0 && html("span", { class: "good" }, `${counted(slain, "spider")} killed. `);
  return [
    (kills || grown) && html("p", {}, kills, grown && growth(lore, grown)),
    devoured.length > 0 && html("p", { class: "bad" }, `Devoured: ${devoured.join(", ")}.`),
    found.length > 0 && html("p", {}, found),
  ].filter(Boolean);
}

/** Where the spiders went, and where they fed. */
export function traces({ scenery }, events) {
  const isPerson = ({ who }) => Object.hasOwn(scenery.people, who);
  const moves = ofType(events, "moved").filter((event) => !isPerson(event));
  const paths = new Map(moves.map(({ path }) => [path.join(), path]));
  const deaths = ofType(events, "killed").filter(isPerson);
  return [
    ...[...paths.values()].map((path) => mark("arrow", "trail", path)),
    ...deaths.map(({ room }) => mark("sign", "grave", room, "death-skull")),
  ];
}
