/** A battle played back from the server's film of it. */

import { html } from "../../matches/drawing.js";
import { say } from "../redrawing.js";
import { ask, outcomeOf, showDialog } from "./frame.js";
import { makeGauges } from "./gauges.js";
import { Reel } from "./reel.js";
import { Stage } from "./stage.js";

const SIDES = ["left", "right"];

/** With reduced motion it opens at its end, and moves only when it is asked to. */
export async function showReplay(battle, table) {
  if (document.getElementById("battle")) return;
  const { left, right, seed } = battle;
  const verdict = html("p", { id: "battle-verdict", class: "gold", role: "status" }, "Fetching the battle…");
  const dialog = showDialog("battle", `${left.name} vs ${right.name}`, verdict);
  const { answer: film, sentence } = await ask(table, {
    ask: "replay",
    left: left.unit,
    right: right.unit,
    seed,
  });
  if (!film) return say(verdict, sentence);
  if (!dialog.open) return;
  const theatre = makeTheatre(table.scenery, battle, film);
  const last = film.frames.length - 1;
  const reel = new Reel(last, (tick) => {
    theatre.draw(tick);
    say(verdict, tick === last ? outcomeOf(film.verdict.result, battle) : "");
  });
  verdict.before(...theatre.elements, reel.element);
  dialog.addEventListener("close", () => reel.pause());
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) reel.stopAt(last);
  else reel.play();
}

function makeTheatre(content, battle, { frames, shots, verdict }) {
  const stage = new Stage(content, [battle.left, battle.right], shots);
  const gauges = SIDES.map((side) => makeGauges(content, battle[side], `${side}-side`));
  const draw = (tick) => {
    const poses = frames[tick].map(poseOf);
    const isWrecked = (side) => tick === verdict.ticks && verdict.result.includes(`${side}_destroyed`);
    stage.draw(tick, poses, SIDES.map(isWrecked));
    for (const [nth, pose] of poses.entries()) gauges[nth].draw(pose);
  };
  const pair = html("div", { class: "pair" }, gauges[0].element, gauges[1].element);
  return { elements: [stage.element, pair], draw };
}

function poseOf([x, shield, damage, crew, torps, stock, fighters]) {
  return { x, shield, damage, crew, torps, stock, fighters };
}
