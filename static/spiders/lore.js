/** Looks things up in the scenery, and puts them into words. */

const RANGES = {
  same: "in the same room",
  adjacent: "up to a room away",
  sight: "in sight",
  area: "in an open area",
};
const SPLASHES = { adjacent: "in this room or the next", sight: "in a room in sight" };
const USES = { kept: "reusable", lost: "one use", both: "lost if thrown", perm: "burns until removed" };
const TONES = { dice: "good", shrink: "cool", webs: "warn", grow: "bad", nothing: "dim" };
const ROLES = {
  champion: "Shields all others in the room.",
  weaponless: "Cannot use weapons.",
};

/**
 * @typedef {object} Creature its entry in the scenery, and how it stands in the view
 * @property {string} name
 * @property {string} icon
 * @property {number} attack
 * @property {number} tough
 * @property {number} move
 * @property {number} room
 * @property {number} moves
 * @property {string} [kind] a spider's
 * @property {string | null} [weapon] a person's
 * @property {string} [role] a person's
 */

export class Lore {
  constructor(scenery) {
    this.scenery = scenery;
    this.bonfire = Object.values(scenery.weapons).find(({ use }) => use === "perm");
  }

  space(room) {
    return this.scenery.spaces[room - 1];
  }

  place(room) {
    return `${this.space(room).name} ${room}`;
  }

  /** The room so many steps away on the grid, walls or no walls, stopping at the edge. */
  beside(room, across, down) {
    const { column, row } = this.space(room);
    const isThere = (space) => space.column === column + across && space.row === row + down;
    return this.scenery.spaces.find(isThere)?.number ?? room;
  }

  /** The rooms that can be stepped into from this one. */
  neighbours(room) {
    const [north, west] = [this.beside(room, 0, -1), this.beside(room, -1, 0)];
    const sides = [
      [north, this.space(north).south],
      [west, this.space(west).east],
      [this.beside(room, 1, 0), this.space(room).east],
      [this.beside(room, 0, 1), this.space(room).south],
    ];
    return sides.filter(([other, side]) => other !== room && side !== "wall").map(([other]) => other);
  }

  /** @returns {Creature | undefined} nothing for the dead */
  creature({ people, spiders }, who) {
    if (Object.hasOwn(people, who)) return { ...this.scenery.people[who], ...people[who] };
    return spiders[who] && { ...this.scenery.spiders[spiders[who].kind], ...spiders[who] };
  }

  /** People first. */
  occupants({ people, spiders }, room) {
    const all = Object.entries({ ...people, ...spiders });
    return all.filter(([, each]) => each.room === room).map(([who]) => who);
  }

  figures({ attack, tough, move }) {
    return `Attack ${attack}, Tough ${tough}, Move ${move}`;
  }

  role({ role }) {
    return ROLES[role];
  }

  /** @param {string | null} slug null for one that is not known yet */
  effect(slug) {
    const effect = this.scenery.effects[slug] ?? { name: "untried", symbol: "?" };
    return { ...effect, tone: TONES[effect.does] ?? "dim" };
  }

  /** Its entry in the scenery, and its stock in the view. */
  weapon({ weapons }, slug) {
    return { ...this.scenery.weapons[slug], ...weapons[slug], effect: this.effect(weapons[slug].effect) };
  }

  reachOf({ affects, range }) {
    return `${affects} ${(affects === "all" && SPLASHES[range]) || RANGES[range]}`;
  }

  useOf({ use }) {
    return USES[use];
  }

  /** @param {import("./map/map.js").Spot} spot */
  describe(view, { room, who }) {
    return who ? this.#describeCreature(view, this.creature(view, who)) : this.#describeRoom(view, room);
  }

  #describeCreature(view, creature) {
    const weapon = creature.weapon && this.weapon(view, creature.weapon);
    const carried = weapon && `${weapon.name}: ${weapon.effect.name}.`;
    return sentences(`${creature.name}. ${this.figures(creature)}.`, carried, this.role(creature));
  }

  #describeRoom(view, room) {
    const { capacity, weapon: slug } = this.space(room);
    const taken = this.occupants(view, room).length + view.fires.includes(room);
    const weapon = slug && this.weapon(view, slug);
    const stock = weapon && `${weapon.name} (${weapon.effect.name}), ${weapon.left} left.`;
    return sentences(`${this.place(room)}: ${taken} of ${capacity} places taken.`, stock);
  }
}

/** Joins those that there are. */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
