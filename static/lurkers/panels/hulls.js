/** How hulls and designs are described. */

import { counted } from "../../matches/words.js";

const ABILITIES = {
  cloak: "cloaks",
  gravitonic: "goes twice as far",
  hyperjump: "hyperjumps",
  alchemy: "makes minerals from supplies",
  refinery: "makes fuel",
  heats: "warms planets",
  cools: "cools planets",
};

export function aboutHull({ mass, cargo, tank, crew, beams, tubes, bays, abilities }) {
  const mounts = Object.entries({ beam: beams, tube: tubes, "fighter bay": bays }).filter(
    ([, count]) => count,
  );
  return [
    `${mass} kt`,
    `hold ${cargo}`,
    `tank ${tank}`,
    `crew ${crew}`,
    ...mounts.map(([noun, count]) => counted(count, noun)),
    ...abilities.map((ability) => ABILITIES[ability]),
  ]
    .map((fact) => fact.replaceAll(" ", "\u00a0"))
    .join(" · ");
}

/** @returns {{count: number, part: any}[]} what is fitted to the hull, engines first */
export function partsOf(content, design) {
  return [
    { count: content.hulls[design.hull].engines, part: content.engines[design.engine] },
    { count: design.beams, part: content.beams[design.beam_type] },
    { count: design.tubes, part: content.tubes[design.torp_type] },
  ].filter(({ count }) => count);
}

export function aboutParts(content, design) {
  return partsOf(content, design)
    .map(({ count, part }) => (count > 1 ? `${count}\u00a0×\u00a0${part.name}` : part.name))
    .join(", ");
}
