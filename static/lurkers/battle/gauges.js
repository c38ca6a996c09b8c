/** One side's figures, as a battle goes on. */

import { html } from "../../matches/drawing.js";
import { counted, figure } from "../../matches/words.js";

/**
 * @param {any} content
 * @param {any} side a combatant
 * @returns {{element: Element, draw: (pose: Record<string, any>) => void}}
 */
export function makeGauges(content, side, css) {
  const { unit } = side;
  const gauges = [
    gauge("Shield", 100, "accent-cyan", (pose) => pose.shield),
    gauge("Damage", unit.damage_limit, "accent-red", (pose) => pose.damage),
    unit.crew && gauge("Crew", unit.crew, "accent-green", (pose) => pose.crew),
    unit.torps && gauge("Torpedoes", unit.torps, "accent-amber", (pose) => pose.torps),
    unit.fighters &&
      gauge("Fighters", unit.fighters, "accent-amber", (pose) => pose.stock + pose.fighters.length),
  ].filter(Boolean);
  const element = html(
    "section",
    { class: `gauges ${css}` },
    html("h3", {}, side.name),
    html("small", {}, describe(content, side)),
    gauges.map((each) => each.element),
  );
  return { element, draw: (pose) => gauges.map((each) => each.draw(pose)) };
}

function gauge(title, max, css, read) {
  const [meter, amount] = [html("progress", { class: `meter ${css}`, max, "aria-label": title }), html("b")];
  const draw = (pose) => {
    meter.value = Math.min(max, read(pose));
    amount.textContent = figure(meter.value);
  };
  return { element: html("div", { class: "gauge" }, html("span", {}, title), amount, meter), draw };
}

function describe({ races, hulls, beams, tubes }, { owner, hull, has_base, unit }) {
  const what = hull ? hulls[hull].name : has_base ? "planet and starbase" : "planet";
  const arms = [
    unit.beams && `${unit.beams} × ${beams[unit.beam_type].name}`,
    unit.tubes && `${unit.tubes} × ${tubes[unit.torp_type].name}`,
    unit.bays && counted(unit.bays, "bay"),
  ];
  return [`${races[owner].adjective} ${what}`, `${figure(unit.mass)} kt`, ...arms]
    .filter(Boolean)
    .join(" · ");
}
