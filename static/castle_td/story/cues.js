/** What each event looks like on the field. A cue comes before its event has changed the battle. */

import { middleOf } from "../battle/squares.js";
import {
  beacon,
  fallen,
  fireball,
  fissures,
  lightning,
  proclamation,
  ripple,
  risingWords,
  sparks,
  thrownNet,
} from "../field/fireworks.js";
import { INK } from "../field/pen.js";

/** @type {Record<string, (event: any, battle: import("../battle/battle.js").Battle, effects: import("../field/effects.js").Effects) => void>} */
const CUES = {
  fired({ source, target, lands, tick }, battle, effects) {
    const [from, to] = [battle.trace(source), battle.trace(target)];
    if (!from || !to) return;
    effects.jolt(source, from.point, to.point, lands > tick ? -0.07 : 0.3);
    if (lands === tick) effects.flourish(300, sparks(to.point, 0.6, from.card.colour));
  },
  lives({ enemies }, battle, effects) {
    for (const [id, life] of enemies) if (life < battle.unit(id)?.life) effects.strike(id);
  },
  wounded: ({ defender }, _, effects) => effects.strike(defender),
  burst({ kind, square, radius }, battle, effects) {
    const [{ colour, trick }, point] = [battle.scenery.defenders[kind], middleOf(square)];
    if (trick !== "explodes") return effects.flourish(380, ripple(point, radius + 0.2, colour));
    effects.signal(600, fireball(point, radius + 0.7));
    effects.flourish(700, sparks(point, radius + 1.6, INK.gold, 14));
    return effects.shake(4);
  },
  died({ enemy, bounty }, battle, effects) {
    const trace = battle.trace(enemy);
    if (!trace) return;
    const { point, card } = trace;
    effects.flourish(280, fallen(trace));
    effects.flourish(450, sparks(point, card.boss ? 3 : 0.8, card.colour, card.boss ? 24 : 7));
    if (bounty) effects.flourish(900, risingWords(point, `+${bounty}`, INK.gold));
    if (card.boss) effects.shake(7);
  },
  battered({ enemies, gates }, battle, effects) {
    const point = middleOf(battle.scenery.map.gates);
    for (const id of enemies) effects.jolt(id, battle.trace(id)?.point ?? point, point, 0.35);
    effects.signal(700, risingWords(point, `-${battle.view.gates - gates}`, INK.red, 0.8));
    effects.flourish(400, sparks(point, 0.9, INK.dust));
  },
  appeared({ parent }, battle, effects) {
    const trace = battle.trace(parent);
    if (trace) effects.signal(500, ripple(trace.point, 0.9, trace.card.colour));
  },
  healed({ enemy, radius }, battle, effects) {
    const trace = battle.trace(enemy);
    if (trace) effects.signal(600, ripple(trace.point, radius + 0.6, INK.green));
  },
  moved({ enemy }, battle, effects) {
    if (!battle.unit(enemy)?.leap) return;
    effects.flourish(500, ripple(battle.trace(enemy).point, 1.6, INK.dust));
    effects.shake(5);
  },
  blasted({ enemy, centre, squares }, battle, effects) {
    const point = middleOf(centre);
    effects.signal(700, lightning(battle.trace(enemy)?.point ?? point, point, INK.gold));
    for (const square of squares) effects.flourish(700, fireball(middleOf(square), 0.8));
    effects.shake(7);
  },
  built({ defender }, _, effects) {
    effects.flourish(400, sparks(middleOf(defender.square), 0.9, INK.dust, 10));
  },
  sold({ defender }, battle, effects) {
    const unit = battle.unit(defender);
    if (unit) effects.flourish(900, risingWords(battle.pointOf(unit), `+${unit.worth}`, INK.gold));
  },
  lost({ defender, how, enemy }, battle, effects) {
    const [point, killer] = [battle.trace(defender)?.point, battle.trace(enemy)];
    if (!point || how === "exploded") return;
    effects.signal(1400, risingWords(point, how, INK.red));
    effects.flourish(500, sparks(point, 1, INK.red, 10));
    if (how === "dragged" && killer) effects.signal(700, lightning(killer.point, point, INK.red));
  },
  threw({ defender, enemy }, battle, effects) {
    const trace = battle.trace(defender);
    if (trace) effects.flourish(220, thrownNet(trace.point, enemy));
  },
  quaked({ defender, radius }, battle, effects) {
    const trace = battle.trace(defender);
    if (!trace) return;
    effects.signal(1100, fissures(trace.point, radius + 0.5));
    effects.flourish(700, ripple(trace.point, radius + 0.7, INK.dust));
    effects.shake(8);
  },
  upgraded({ seat, track }, battle, effects) {
    for (const each of battle.defenders.values()) {
      if (each.seat !== seat || battle.cardOf(each).track !== track) continue;
      effects.flourish(700, ripple(battle.pointOf(each), 0.9, battle.scenery.tracks[track].colour));
    }
  },
  began(_, { view: { wave } }, effects) {
    effects.signal(1600, proclamation(`${wave.title}: ${wave.name}`, INK.gold));
  },
  cleared({ cleared, reward }, { scenery }, effects) {
    const words = cleared === scenery.last_wave ? "Victory!" : `Wave beaten! +${reward} gold`;
    effects.signal(1800, proclamation(words, INK.green));
  },
  pinged({ seat, square }, battle, effects) {
    effects.signal(3000, beacon(middleOf(square), battle.nameOf(seat), battle.scenery.seats[seat].colour));
  },
};

export function cue(event, battle, effects) {
  CUES[event.type]?.(event, battle, effects);
}
