/** A ship's mission, its enemy, its code and its name. */

import { openSimulator } from "../battle/dialogs.js";
import { fullNameOf } from "../names.js";
import { distance, isAt, locate, sightings } from "../things.js";
import { shipCode } from "./codes.js";
import { buttons, choice, command, heading, labelled, note, textField } from "./controls.js";

const GATHERING = "It beams that up from a planet that is unowned, friendly, or shares its code.";
const MISSIONS = {
  none: ["None", "It attacks only its enemy, if it has one."],
  kill: ["Kill", "It attacks every ship and planet that it meets, allies' excepted."],
  "sensor-sweep": ["Sensor sweep", "It looks for built-up colonies within 200 ly."],
  "mine-sweep": [
    "Mine sweep",
    "It finds minefields within 200 ly, and its beams clear those that it is near.",
  ],
  "lay-mines": ["Lay mines", "It turns its torpedoes into a minefield, before it moves."],
  "lay-webs": ["Lay webs", "It turns its torpedoes into a web, before it moves."],
  cloak: ["Cloak", "It cannot be seen or attacked. That burns fuel, and fails if it is damaged."],
  tow: ["Tow", "It drags another ship along its course."],
  intercept: ["Intercept", "It heads for wherever its target goes, but attacks only its enemy."],
  colonise: [
    "Dismantle",
    "Where its course ends, it lands for good with its cargo and most of its metal. An unowned planet needs clans.",
  ],
  "gather-fuel": ["Gather fuel", GATHERING],
  "gather-tri": ["Gather Tri", GATHERING],
  "gather-dur": ["Gather Dur", GATHERING],
  "gather-mol": ["Gather Mol", GATHERING],
  "gather-supplies": ["Gather supplies", GATHERING],
};
const NO_TARGET = {
  tow: "There is no ship here to tow.",
  intercept: "There is no ship in sight to intercept.",
};

/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Desk} desk */
export function missionPage(desk, ship) {
  const { field_radius } = desk.view.ship_forecasts[ship.id];
  const rename = (name) => desk.order([{ do: "rename", ship: ship.id, name }]);
  const simulate = { id: "simulate", onclick: () => openSimulator(desk.table, desk.view, { left: ship }) };
  return [
    mission(desk, ship),
    ship.mission in NO_TARGET && target(desk, ship),
    note(
      MISSIONS[ship.mission][1],
      field_radius > 0 && ` The field will have a radius of ${field_radius} ly.`,
    ),
    enemy(desk, ship),
    labelled("Name", textField({ id: "ship-name" }, ship.name, rename)),
    heading("Friendly code"),
    shipCode(desk, ship),
    buttons(command(desk, "Simulate a <b>attle", simulate)),
  ];
}

/** @param {Desk} desk */
export function aboutMission({ content }, { mission, target, enemy }) {
  const foe = enemy ? ` · enemy: ${content.races[enemy].name}` : "";
  return `Mission: ${MISSIONS[mission][0]}${target ? ` #${target}` : ""}${foe}`;
}

/** One that needs a target starts with the nearest. */
function mission(desk, ship) {
  const allowed = [ship.mission, ...desk.view.ship_forecasts[ship.id].missions];
  const options = Object.keys(MISSIONS)
    .filter((each) => allowed.includes(each))
    .map((each) => [each, MISSIONS[each][0]]);
  const choose = (mission) => {
    const target = mission in NO_TARGET ? targetsOf(desk.view, ship, mission)[0]?.id : null;
    if (target !== undefined) return desk.order([{ do: "mission", ship: ship.id, mission, target }]);
    desk.table.tell(NO_TARGET[mission]);
    return false;
  };
  return labelled("<T>ask", choice({ id: "mission" }, options, ship.mission, choose));
}

function target(desk, ship) {
  const { view } = desk;
  const option = (thing) => [
    thing.id,
    `${fullNameOf(desk, thing)}, ${Math.round(distance(ship, locate(view, thing)))} ly`,
  ];
  const options = targetsOf(view, ship, ship.mission).map(option);
  if (!options.some(([id]) => id === ship.target))
    options.unshift([ship.target, `#${ship.target}, out of sight`]);
  const choose = (id) =>
    desk.order([{ do: "mission", ship: ship.id, mission: ship.mission, target: Number(id) }]);
  return labelled("Target", choice({ id: "target" }, options, ship.target, choose));
}

/** @returns {import("../desk.js").Thing[]} foreign ships first, and the nearest of them first */
function targetsOf(view, ship, mission) {
  const isInReach = (each) =>
    each.id !== ship.id && (each.turn ?? view.turn) >= view.turn && (mission !== "tow" || isAt(each, ship));
  return Object.entries({ contact: sightings(view).ships, ship: view.ships }).flatMap(([kind, all]) =>
    Object.values(all)
      .filter(isInReach)
      .sort((one, other) => distance(ship, one) - distance(ship, other))
      .map(({ id }) => ({ kind, id })),
  );
}

function enemy(desk, ship) {
  const { content, view } = desk;
  const others = Object.keys(view.numbers).filter((race) => race !== ship.owner);
  const options = [["", "Nobody"], ...others.map((race) => [race, content.races[race].name])];
  const choose = (race) => desk.order([{ do: "enemy", ship: ship.id, enemy: race || null }]);
  return [
    labelled("Enem<y>", choice({ id: "enemy" }, options, ship.enemy ?? "", choose)),
    note("It attacks its enemy's ships and planets wherever it meets them."),
  ];
}
