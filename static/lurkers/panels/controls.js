/** The pieces that the inspector's pages are built from. */

import { button, html } from "../../matches/drawing.js";

/** @typedef {import("../desk.js").Desk} Desk */

export function heading(words, ...after) {
  return html("div", { class: "heading" }, html("h3", {}, words), after);
}

export function note(...words) {
  return html("p", { class: "note" }, words);
}

export function buttons(...all) {
  return html("div", { class: "buttons" }, all);
}

/** @param {Record<string, any>} values by name; those that are null or false are left out */
export function facts(values) {
  const shown = Object.entries(values).filter(([, value]) => value || value === 0);
  const pairs = shown.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]);
  return html("dl", { class: "facts" }, pairs);
}

/** @param {string[] | null} heads @param {any[][]} rows the first cell of each is its name */
export function grid(heads, rows) {
  const row = ([name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      cells.map((cell) => html("td", {}, cell)),
    );
  const top = heads?.map((head) => html(head ? "th" : "td", { scope: head ? "col" : null }, head));
  return html(
    "table",
    {},
    top && html("thead", {}, html("tr", {}, top)),
    html("tbody", {}, rows.filter(Boolean).map(row)),
  );
}

/** A button that gives orders. It is left out where none will ever be given again. @param {Desk} desk */
export function command(desk, label, attributes, ...after) {
  return desk.isHistory ? null : button(label, attributes, ...after);
}

/** A control after its name, which may mark a hotkey as a button's label does. */
export function labelled(label, ...controls) {
  const [before, key, rest] = label.split(/[<>]/);
  const attributes = { for: controls[0].id, "data-key": key?.toLowerCase() };
  const name = html("label", attributes, before, key && html("kbd", {}, key), rest);
  return html("div", { class: "labelled" }, name, controls);
}

/**
 * @param {Record<string, any>} attributes
 * @param {[string | number, string][]} options each value and its words
 * @param {(value: string) => any} choose
 */
export function choice(attributes, options, chosen, choose) {
  const option = ([value, words]) =>
    html("option", { value, selected: String(value) === String(chosen) }, words);
  const onchange = async ({ target }) => {
    const before = target.querySelector("[selected]")?.value;
    if ((await choose(target.value)) === false) target.value = before;
  };
  return html("select", { ...attributes, onchange, onkeydown: openOnArrow }, options.map(option));
}

/** In a closed list, an arrow key would give an order for each option that it passed. */
function openOnArrow(event) {
  if (!event.key.startsWith("Arrow") || event.altKey || !event.target.showPicker) return;
  event.preventDefault();
  event.target.showPicker();
}

/** @param {(isTicked: boolean) => any} tick */
export function checkbox(attributes, isTicked, tick) {
  const onchange = ({ target }) => tick(target.checked);
  return html("input", { type: "checkbox", checked: isTicked, onchange, ...attributes });
}

/**
 * It is saved on Enter or on leaving it, and Esc takes back what was typed.
 * @param {(text: string) => Promise<boolean>} save if it fails, the text stays, to be put right
 */
export function textField(attributes, value, save) {
  const onchange = async ({ target }) => {
    const typed = target.value;
    if (!(await save(typed))) target.ariaInvalid = "true";
    else if (target.value === typed) target.value = target.defaultValue;
  };
  const onkeydown = ({ key, target }) => {
    if (key === "Escape") target.value = target.defaultValue;
  };
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", "data-enter-leaves": "" };
  const onfocus = ({ target }) => target.select();
  return html("input", { type: "text", value, onchange, onkeydown, onfocus, ...plain, ...attributes });
}
