/** The simulator's figures for a side, from something in the view. What a sighting does not show is guessed. */

const GUESSED_TYPE = 5;
const GUESSED_AMMO = 40;
const GUESSED_POSTS = 20;
const GUESSED_BASE = { defence: 100, fighters: 20, beam_tech: GUESSED_TYPE };

/** @typedef {Record<string, string | number>} Plan by the names of the form's fields; no `hull` is a planet */

/** @param {any} source a ship or planet, or a sighting of one @param {string} race if nobody owns it */
export function planOf(content, source, race) {
  const owner = { race: source.owner ?? race };
  if (source.design)
    return { ...owner, ...source.design, ammo: source.ammo, damage: source.damage, crew: source.crew };
  if (source.hull) return { ...owner, ...outfitted(content, source.hull) };
  if (source.goods) return { ...owner, ...fortified(source.posts, baseOf(source)) };
  const { survey } = source;
  return { ...owner, ...fortified(survey?.posts ?? GUESSED_POSTS, survey?.has_base && GUESSED_BASE) };
}

/** @returns {Plan} a sound ship with every mount filled */
export function outfitted(content, hull) {
  const { beams, tubes, bays, crew, cargo } = content.hulls[hull];
  const types = { engine: GUESSED_TYPE, beam_type: GUESSED_TYPE, torp_type: GUESSED_TYPE };
  return {
    hull,
    ...types,
    beams,
    tubes,
    ammo: tubes || bays ? Math.min(cargo, GUESSED_AMMO) : 0,
    damage: 0,
    crew,
  };
}

/** @returns {Plan} */
export function fortified(posts = GUESSED_POSTS, base = null) {
  return { hull: "", posts, has_base: base ? "yes" : "", ...(base || GUESSED_BASE) };
}

function baseOf({ base }) {
  return base && { defence: base.defence, fighters: base.fighters, beam_tech: base.tech.beams };
}

/** @param {Plan} plan of the fields that show @returns {object} as a question has it */
export function asked({ race, hull, has_base, ...texts }) {
  const figures = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, Number(text)]));
  if (!hull) {
    const { posts, ...base } = figures;
    return { kind: "planet", race, posts, base: has_base ? base : null };
  }
  const { ammo, damage, crew, ...design } = figures;
  return { kind: "ship", race, design: { hull, ...design }, ammo, damage, crew };
}
