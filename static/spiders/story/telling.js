/** Puts resolutions and growth into words. */

import { die, html, icon } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { effectWords } from "../panels/parts.js";
import { ofType } from "./scenes.js";

/** @typedef {import("../lore.js").Lore} Lore */

/** @param {Lore} lore */
export function victimOf({ scenery }, { target, kind }) {
  return kind ? scenery.spiders[kind] : (scenery.people[target] ?? { name: "Spider" });
}

/** @param {Lore} lore */
export function discovery(lore, { weapon, effect }) {
  const { name, icon: picture } = lore.scenery.weapons[weapon];
  const lead = html("span", { class: "gold" }, icon(picture), ` ${name} revealed: `);
  return html("p", { class: "discovery" }, lead, effectWords(lore.effect(effect)));
}

export function dice(faces) {
  return html(
    "span",
    { class: "dice" },
    faces.map((face) => die(face)),
  );
}

export function sum({ total, tough }) {
  return html("b", {}, `${total} ${total >= tough ? "≥" : "<"} ${tough}`);
}

/**
 * What became of one target, phrase by phrase.
 * @param {Lore} lore
 */
export function fate(lore, scene) {
  const isPerson = Object.hasOwn(lore.scenery.people, scene[0].target);
  const phrases = scene.map((event) => phrase(lore, event, isPerson)).filter(Boolean);
  if (!phrases.length) phrases.push(["dim", ofType(scene, "rolled").length ? "survives" : "unharmed"]);
  return phrases.map(([tone, words], nth) => [nth ? ", " : "", html("span", { class: tone }, words)]);
}

function phrase({ scenery }, event, isPerson) {
  const breed = scenery.spiders[event.kind];
  const subject = isPerson ? "a spider " : "";
  switch (event.type) {
    case "killed":
      return isPerson ? ["bad", "devoured"] : ["good", event.cause === "webs" ? "bursts" : "killed"];
    case "grew":
      return ["bad", isPerson ? "a spider grows" : `grows into ${one(breed)}`];
    case "shrank":
      return ["cool", `shrinks to ${one(breed)}`];
    case "spawned": {
      const verb = event.kind === "egg" ? "lays" : "leaves";
      return ["warn", `${subject}${verb} ${brood(breed, Object.keys(event.rooms).length)}`];
    }
    case "stunted":
      if (isPerson) return undefined;
      return [
        "dim",
        `${event.limit === "cap" ? "no more" : "no room for more"} ${breed.plural.toLowerCase()}`,
      ];
    default:
      return undefined;
  }
}

/** @param {Lore} lore */
export function growth({ scenery }, scene) {
  const [grown, laid] = [ofType(scene, "grew"), ofType(scene, "spawned")];
  const chosen = scenery.spiders[scene[0].kind];
  const count = grown.length || laid.flatMap(({ rooms }) => Object.keys(rooms)).length;
  const made = scenery.spiders[(grown[0] ?? laid[0] ?? scene[0]).kind];
  return `${chosen.plural} ${grown.length ? "grow into" : "lay"} ${brood(made, count)}.`;
}

function one({ name }) {
  return `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name.toLowerCase()}`;
}

function brood({ name, plural }, count) {
  return counted(count, name, plural).toLowerCase();
}
