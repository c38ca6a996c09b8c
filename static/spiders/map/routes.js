/** The way that an arrow is drawn. The rules choose the way that is walked, in spiders/rules/paths.py. */

/**
 * @param {import("../lore.js").Lore} lore
 * @param {import("./marks.js").Where} from
 * @param {number} to
 * @returns {import("./marks.js").Where[]} with every room between the two
 */
export function route(lore, view, from, to) {
  const start = typeof from === "number" ? from : lore.creature(view, from).room;
  return [from, ...roomsOnTheWay(lore, view, start, to).slice(1, -1), to];
}

function roomsOnTheWay(lore, { fires, full }, start, goal) {
  const queue = [{ cost: 0, rooms: [start] }];
  const seen = new Set([start]);
  while (queue.length) {
    const { cost, rooms } = queue.sort(cheapestFirst).shift();
    if (rooms.at(-1) === goal) return rooms;
    for (const room of lore.neighbours(rooms.at(-1)).filter((each) => !seen.has(each))) {
      const detour = fires.includes(room) || full.includes(room) ? lore.scenery.detour : 0;
      seen.add(room);
      queue.push({ cost: cost + 1 + detour, rooms: [...rooms, room] });
    }
  }
  return [];
}

/** Of two that cost the same, the one that turns into the lower room. */
function cheapestFirst(one, other) {
  const fork = one.rooms.findIndex((room, nth) => room !== other.rooms[nth]);
  return one.cost - other.cost || one.rooms[fork] - other.rooms[fork];
}
