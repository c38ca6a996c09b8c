/** Cuts a run of events into scenes, each of which is shown, and logged, as one. */

const DRAMATIC = ["phase", "targeted", "growth"];
const MOVING = ["moved", "grabbed", "dropped", "traded", "fire", "ordered", "order-ended"];
const GROWING = ["grew", "spawned", "stunted"];

/** Whether an event needs no playback. */
export function isRoutine({ type }) {
  return !DRAMATIC.includes(type);
}

/** @returns {any[][]} a target's resolution, a kind's growth, a run of moves, or any other event alone */
export function scenesOf(events) {
  const scenes = [];
  for (const event of events) {
    if (scenes.length && continues(scenes.at(-1), event)) scenes.at(-1).push(event);
    else scenes.push([event]);
  }
  return scenes;
}

export function isMoving({ type }) {
  return MOVING.includes(type);
}

export function ofType(events, wanted) {
  return events.filter(({ type }) => type === wanted);
}

function continues(scene, { type }) {
  const opening = scene[0].type;
  if (opening === "targeted") return scene.at(-1).type !== "settled";
  if (opening === "growth") return GROWING.includes(type);
  return isMoving(scene[0]) && MOVING.includes(type);
}
