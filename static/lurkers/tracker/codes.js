/** Buttons that set the Lurkers' friendly codes, just as typing them would. */

import { html } from "../../matches/drawing.js";
import { small } from "../sheets/parts.js";

/** @typedef {import("../desk.js").Desk} Desk */

export const BLANK = "000";

/** @param {Desk} desk @param {"planet" | "ship"} kind */
export function setCode(desk, kind, id, code) {
  return desk.order([{ do: `${kind}-code`, [kind]: id, code }]);
}

/**
 * Pressed while its bearer has the code. Pressing it again clears the code.
 * @param {Desk} desk
 * @param {import("../desk.js").Thing} bearer a planet or a ship, which the player may have lost
 */
export function codeButton(desk, label, code, { kind, id }) {
  const bearer = desk.view[`${kind}s`][id];
  const isSet = bearer?.code === code;
  const attributes = {
    id: `${code}-${kind}-${id}`,
    "data-code": code,
    "aria-pressed": String(isSet),
    disabled: !desk.canOrder || !bearer,
    onclick: () => setCode(desk, kind, id, isSet ? BLANK : code),
  };
  return small(label, attributes, html("code", {}, ` ${code}`));
}

/** A button that asks for a planet on the map, and then does something with its id. */
export function pickButton(desk, { id, label, prompt }, then) {
  const onclick = async () => {
    const planet = await desk.pick({ prompt, kind: "planet" });
    if (planet) then(planet.id);
  };
  return small(label, { id, disabled: !desk.canOrder, onclick });
}
