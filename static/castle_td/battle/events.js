/** What each event of castle_td/rules/events.py does to a battle. Those that are for show do nothing. */

const FREQUENT = {
  moved: ["enemy", "at", "pace"],
  fired: ["source", "target", "lands"],
  lives: ["enemies"],
  afflicted: ["status", "until", "enemies"],
  burst: ["kind", "square", "radius"],
  died: ["enemy", "bounty"],
  battered: ["enemies", "gates"],
  wounded: ["defender", "life"],
  funds: ["seat", "gold", "upkeep", "stock"],
};

/** The frequent events travel as arrays. */
export function spellOut(event) {
  if (!Array.isArray(event)) return event;
  const names = ["type", "tick", ...(FREQUENT[event[0]] ?? [])];
  return Object.fromEntries(names.map((name, nth) => [name, event[nth]]));
}

/** @type {Record<string, (battle: import("./battle.js").Battle, event: any) => unknown>} */
export const CHANGES = {
  appeared(battle, { enemy, to_come, tick }) {
    battle.enemies.set(enemy.id, { ...enemy, since: tick });
    battle.view.to_come = to_come;
  },
  moved: (battle, { enemy, at, pace, tick }) => battle.amend(enemy, { at, pace, since: tick, leap: null }),
  leapt: (battle, { enemy, at, lands, to, tick }) =>
    battle.amend(enemy, { at, pace: 0, leap: [tick, lands, to] }),
  fired(battle, { source, target, lands, tick }) {
    if (lands > tick) battle.flights.push({ source, target, fired: tick, lands });
  },
  lives(battle, { enemies }) {
    for (const [enemy, life] of enemies) battle.amend(enemy, { life });
  },
  afflicted(battle, { status, until, enemies }) {
    for (const enemy of enemies) battle.amend(enemy, { [status]: until });
  },
  died: (battle, { enemy }) => battle.remove(enemy),
  battered: ({ view }, { gates }) => Object.assign(view, { gates }),
  blasted: ({ view }, { squares }) => view.blasted.push(...squares),
  riddled: ({ view }, { riddle }) => Object.assign(view, { riddle }),

  built: (battle, { defender }) => battle.defenders.set(defender.id, { ...defender }),
  sold: (battle, { defender }) => battle.remove(defender),
  lost: (battle, { defender }) => battle.remove(defender),
  wounded: (battle, { defender, life }) => battle.amend(defender, { life }),
  threw: (battle, { defender, charges }) => battle.amend(defender, { charges }),
  quaked: (battle, { defender, charges }) => battle.amend(defender, { charges }),
  refitted(battle, { defenders }) {
    for (const defender of defenders) battle.amend(defender.id, defender);
  },

  funds: ({ view }, { seat, gold, upkeep, stock }) =>
    Object.assign(view.players[seat], { gold, upkeep, stock }),
  upgraded: ({ view }, { seat, shop }) => Object.assign(view.players[seat], { shop }),
  readied: ({ view }, { seat, ready }) => Object.assign(view.players[seat], { ready }),
  paused: ({ view }, { paused }) => Object.assign(view, { paused }),
  speed: ({ view }, { speed }) => Object.assign(view, { speed }),

  began({ view }, { to_come }) {
    Object.assign(view, { phase: "fighting", to_come, tallies: null });
    for (const player of Object.values(view.players)) player.ready = false;
  },
  cleared(battle, { cleared, gates, wave, following, tallies }) {
    Object.assign(battle.view, { phase: "building", cleared, gates, wave, following, tallies });
    battle.flights = [];
  },
  ended: ({ view }, { tallies }) => Object.assign(view, { phase: "over", tallies }),
};
