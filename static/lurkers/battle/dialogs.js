/** The two battle dialogs. Each is fetched when it is first wanted. */

/** @param {object} battle from a report */
export async function openReplay(battle, table) {
  (await import("./replay.js")).showReplay(battle, table);
}

/** @param {{left?: object, right?: object}} [sides] each one of the view's ships or planets, or a sighting */
export async function openSimulator(table, view, sides = {}) {
  (await import("./simulator.js")).showSimulator(table, view, sides);
}
