/** Friendly codes: typed, or chosen by what they do. */

import { html } from "../../matches/drawing.js";
import { choice, labelled, note, textField } from "./controls.js";

const PLAIN = "000";
const FOR_PLANETS = {
  ATT: "Attack foreign ships that have fuel",
  NUK: "Attack even those that have none",
  bum: "Send all its money up to ships in orbit",
};
const FOR_TUBES = {
  mkt: "Make torpedoes from its cargo",
  msc: "Scoop up your own mines as it sweeps",
  btt: "Give its torpedoes to a foreign ship here",
};
const FOR_LAYING = {
  mdh: "Lay half of its torpedoes",
  mdq: "Lay a quarter of them",
  md1: "Lay 10 (md2 to md9 lay 20 to 90)",
  md0: "Lay 100",
};
const DEALINGS = { gs: "give this ship to", ff: "offer alliance to", ee: "break with" };

/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Desk} desk */
export function planetCode(desk, { id, code }) {
  return codeControls(desk, code, FOR_PLANETS, (code) =>
    desk.order([{ do: "planet-code", planet: id, code }]),
  );
}

/** Only those that this ship has a use for. @param {Desk} desk */
export function shipCode(desk, { id, code, design, mission }) {
  const { bays, abilities } = desk.content.hulls[design.hull];
  const specials = {
    ...(abilities.includes("hyperjump") && { HYP: "Jump 350 ly along its course, for 50 fuel" }),
    ...((design.tubes || bays) && { NTP: "Fight without torpedoes or fighters" }),
    ...(design.tubes && FOR_TUBES),
    ...(mission.startsWith("lay-") && FOR_LAYING),
    ...(bays && { btf: "Give its fighters to a foreign ship here" }),
    bdm: "Send its money down to the planet",
    btm: "Give its money to a foreign ship here",
  };
  const save = (code) => desk.order([{ do: "ship-code", ship: id, code }]);
  return [codeControls(desk, code, specials, save), !desk.isHistory && dealings(desk, code, save)];
}

/** The codes that name an empire. */
function dealings({ content, view }, code, save) {
  const others = Object.entries(view.numbers).filter(
    ([race]) => race !== view.empire.race && content.races[race].is_playable,
  );
  const options = Object.entries(DEALINGS).flatMap(([start, words]) =>
    others.map(([race, number]) => {
      const each = start + number.toString(12);
      return [each, `${each}: ${words} the ${content.races[race].name}`];
    }),
  );
  const list = choice({ id: "dealings" }, [[PLAIN, "None"], ...options], code, save);
  return [
    labelled("Dealings", list),
    note("A code of three digits is its place in the order of battle, lowest first."),
  ];
}

/** @param {Record<string, string>} specials what each does @param {(code: string) => Promise<boolean>} save */
function codeControls(desk, code, specials, save) {
  const special = ([each, words]) => {
    const onclick = () => save(each === code ? PLAIN : each);
    const attributes = { type: "button", id: `code-${each}`, "aria-pressed": String(each === code), onclick };
    return html("button", attributes, html("code", {}, each), words);
  };
  const field = textField({ id: "code", class: "amount", maxlength: 3 }, code, save);
  return [
    labelled("Code <K>", field, html("small", {}, `A match, other than ${PLAIN}, prevents a fight`)),
    desk.isHistory
      ? note(specials[code])
      : html("div", { class: "codes" }, Object.entries(specials).map(special)),
  ];
}
