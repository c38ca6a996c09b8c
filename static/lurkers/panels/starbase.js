/** A starbase: its tech, its defences, its stores and its standing orders. */

import { html } from "../../matches/drawing.js";
import { isAt } from "../things.js";
import { stepper } from "./amounts.js";
import { choice, grid, heading, labelled, note } from "./controls.js";
import { inWords } from "./goods.js";
import { purchase } from "./purchases.js";

const TECHS = { "hull-tech": "Hulls", "engine-tech": "Engines", "beam-tech": "Beams", "tube-tech": "Tubes" };
export const DEFENCES = { defence: "Defence", fighters: "Fighters" };
const DUTIES = {
  none: ["None", "The base has no standing order."],
  refuel: ["Refuel ships", "It fills the tanks of your ships in orbit."],
  fortify: ["Fortify", "It buys all the defence that the planet can afford."],
  "load-torpedoes": ["Load torpedoes", "Your ships in orbit get torpedoes from its stores."],
  unload: ["Unload freighters", "It empties your freighters as they arrive, unless they are on a route."],
  repair: ["Repair the base", "It mends its own damage."],
  "force-surrender": [
    "Force surrender",
    "It seizes foreign ships that have no fuel, or that share its code.",
  ],
};

/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Desk} desk */
export function starbasePage(desk, planet) {
  const { base, goods } = planet;
  const rows = (items, hasMost) =>
    Object.entries(items).map(([item, label]) => purchase(desk, planet, { item, label, hasMost }));
  return [
    note(inWords({ ...goods, fuel: 0, clans: 0, supplies: 0 }) || "There is nothing to spend."),
    base.damage > 0 && html("p", { class: "bad" }, `The base is ${base.damage}% damaged.`),
    heading("Tech"),
    grid(null, rows(TECHS, false)),
    heading("Defences"),
    grid(null, rows(DEFENCES, true)),
    heading("Standing orders"),
    duty(desk, planet),
    dock(desk, planet),
    heading("Torpedoes in store"),
    grid(null, torpedoes(desk, planet)),
  ];
}

function duty(desk, { id, base }) {
  const options = Object.entries(DUTIES).map(([value, [name]]) => [value, name]);
  const choose = (duty) => desk.order([{ do: "duty", planet: id, duty }]);
  return [labelled("Duty", choice({ id: "duty" }, options, base.duty, choose)), note(DUTIES[base.duty][1])];
}

function dock(desk, planet) {
  const { service } = planet.base;
  const ships = Object.values(desk.view.ships).filter((ship) => isAt(ship, planet));
  const needsWork = ({ id, damage, crew, design }) =>
    damage > 0 || crew < desk.content.hulls[design.hull].crew || id === service?.ship;
  const jobs = [
    ...ships
      .filter(needsWork)
      .map(({ id, name, damage, crew }) => [
        `repair ${id}`,
        `Repair ${name} (${damage}% damage, crew ${crew})`,
      ]),
    ...ships.map(({ id, name }) => [`recycle ${id}`, `Break up ${name}`]),
  ];
  const choose = (value) => {
    const [job, ship] = value.split(" ");
    return desk.order([
      { do: "dock", planet: planet.id, ship: ship ? Number(ship) : null, recycles: job === "recycle" },
    ]);
  };
  const chosen = service ? `${service.recycles ? "recycle" : "repair"} ${service.ship}` : "";
  return [
    labelled("Dock", choice({ id: "dock" }, [["", "Empty"], ...jobs], chosen, choose)),
    note("One ship a turn is repaired and recrewed, or broken up for its minerals."),
  ];
}

/** Those that its tech can make, and any others that it holds. */
function torpedoes(desk, { id, base }) {
  const tubes = Object.entries(desk.content.tubes);
  const known = tubes.filter(([kind, { tech }]) => tech <= base.tech.tubes || base.torpedoes[kind]);
  return known.reverse().map(([kind, { name, torpedo_money }]) => {
    const read = (view) => ({ value: view.planets[id].base.torpedoes[kind] ?? 0, least: 0, most: Infinity });
    const order = (_, count) => ({ do: "stock-torpedoes", planet: id, kind: Number(kind), count });
    return [
      [name, html("small", {}, `${torpedo_money} MC, 1 of each metal`)],
      stepper(desk, { id: `torpedoes-${kind}`, label: `${name} torpedoes`, read, order }),
    ];
  });
}
