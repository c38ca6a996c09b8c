/** The drawing board: a hull, and what is fitted to it. */

import { html } from "../../matches/drawing.js";
import { choice, labelled, note } from "./controls.js";
import { aboutHull } from "./hulls.js";

const TYPE_FIELDS = { engines: "engine", beams: "beam_type", tubes: "torp_type" };

/** The roomiest freighter that needs no new tech. */
export function firstDesign(content, planet) {
  const { hulls } = content.races[planet.owner];
  const roomOf = (slug) => {
    const { role, tech, cargo } = content.hulls[slug];
    return role === "freighter" && tech <= planet.base.tech.hulls ? cargo : 0;
  };
  return fitted(content, planet, hulls.toSorted((one, other) => roomOf(other) - roomOf(one))[0]);
}

/** Every mount is filled with the best that needs no new tech. */
function fitted(content, { base: { tech } }, hull) {
  const best = (kind) =>
    Number(Object.keys(content[kind]).findLast((type) => content[kind][type].tech <= tech[kind]) ?? 1);
  const { beams, tubes } = content.hulls[hull];
  return {
    hull,
    engine: best("engines"),
    beams,
    beam_type: beams && best("beams"),
    tubes,
    torp_type: tubes && best("tubes"),
  };
}

/** @param {(design: object) => void} sketch takes the design as the player has changed it */
export function drawingBoard(content, planet, design, sketch) {
  const hull = content.hulls[design.hull];
  const option = (slug) => {
    const { name, role, tech } = content.hulls[slug];
    return [slug, withTech(`${name}, ${role}`, tech, planet.base.tech.hulls)];
  };
  const hulls = content.races[planet.owner].hulls.map(option);
  const typed = { ...design, beam_type: design.beam_type || 1, torp_type: design.torp_type || 1 };
  const board = {
    content,
    planet,
    design: typed,
    set: (field) => (value) => sketch({ ...typed, [field]: Number(value) }),
  };
  return [
    labelled(
      "<H>ull",
      choice({ id: "design-hull" }, hulls, design.hull, (slug) => sketch(fitted(content, planet, slug))),
    ),
    note(html("b", {}, hull.blurb), " ", aboutHull(hull)),
    labelled("Engines", types(board, "engines")),
    hull.beams > 0 && weapons(board, "beams", "Beams"),
    hull.tubes > 0 && weapons(board, "tubes", "Tubes"),
    note("↑ needs higher tech, bought with the ship."),
  ];
}

function types({ content, planet, design, set }, kind) {
  const option = ([type, { name, tech }]) => [type, withTech(name, tech, planet.base.tech[kind])];
  const field = TYPE_FIELDS[kind];
  return choice(
    { id: `design-${kind}` },
    Object.entries(content[kind]).map(option),
    design[field],
    set(field),
  );
}

function weapons(board, kind, label) {
  const { content, design, set } = board;
  const counts = Array.from({ length: content.hulls[design.hull][kind] + 1 }, (_, nth) => [nth, `×${nth}`]);
  const count = choice({ class: "count", "aria-label": `How many ${kind}` }, counts, design[kind], set(kind));
  const { blast, kill } = content[kind][design[TYPE_FIELDS[kind]]];
  return [
    labelled(label, types(board, kind), count),
    html("p", { class: "note aside" }, `blast ${blast} to hulls, kill ${kill} to crew`),
  ];
}

function withTech(name, needed, had) {
  return `${needed > had ? "↑ " : ""}${name} · tech ${needed}`;
}
