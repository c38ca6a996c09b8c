/** Orders for many planets' governors at once. Undo takes back a batch at a time. */

import { html } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { say } from "../redrawing.js";
import { small } from "../sheets/parts.js";

const BATCH = 120; // orders, which fit in one frame of the socket
const GOALS = { factories: "Factories", mines: "Mines", posts: "Posts" };
const DISMISSED = { sets_tax: false, mines: 0, factories: 0, posts: 0 };

/**
 * @param {import("../desk.js").Desk} desk
 * @param {() => number[]} chosen the planets' ids
 * @returns {import("../desk.js").Panel}
 */
export function makeBulk(desk, chosen) {
  const govern = async (changes) => {
    if (await governAll(desk, chosen(), changes)) say(scope, `Set on ${counted(chosen().length, "planet")}.`);
  };
  const fields = Object.entries(GOALS).map(([name, title]) => goalField(name, title));
  const labels = fields.map((field) => html("label", {}, GOALS[field.name], field));
  const onsubmit = (event) => {
    event.preventDefault();
    const goals = fields.filter(({ value }) => value).map((each) => [each.name, each.valueAsNumber]);
    if (goals.length) govern(Object.fromEntries(goals));
    else desk.table.tell("Say how many factories, mines or posts the governors should build up to.");
  };
  const scope = html("span", { id: "bulk-scope", role: "status" });
  const element = html(
    "form",
    { class: "tool-row bulk", "aria-label": "Governors", onsubmit },
    scope,
    small("Safe tax", { id: "bulk-tax", onclick: () => govern({ sets_tax: true }) }),
    html("span", { class: "tool-row" }, small("Build up to", { id: "bulk-build", type: "submit" }), labels),
    small("Dismiss governors", { id: "bulk-dismiss", onclick: () => govern(DISMISSED) }),
  );
  return { element, draw: () => say(scope, `For ${counted(chosen().length, "planet")}:`) };
}

function goalField(name, title) {
  const words = { "aria-label": `${title} to build up to; blank keeps the goal` };
  return html("input", { id: `bulk-${name}`, name, type: "number", min: 0, max: 9999, ...words });
}

export async function governAll(desk, ids, changes) {
  const isSaved = await desk.order(({ view }) => orders(view, ids.slice(0, BATCH), changes));
  return isSaved && (ids.length <= BATCH || governAll(desk, ids.slice(BATCH), changes));
}

function orders({ planets }, ids, changes) {
  const govern = (id) => ({ do: "govern", planet: id, governor: { ...planets[id].governor, ...changes } });
  return ids.filter((id) => planets[id]).map(govern);
}
