/** What the two battle dialogs share: their frame, their way of asking, and words for an outcome. */

import { html } from "../../matches/drawing.js";
import { small } from "../sheets/parts.js";

/** @returns {HTMLDialogElement} already open; it is removed when it closes */
export function showDialog(name, title, ...children) {
  const close = small("Close", { id: `close-${name}`, onclick: () => dialog.close() });
  const dialog = html(
    "dialog",
    { id: name, class: "battle-dialog", "aria-labelledby": `${name}-title`, onclose: () => dialog.remove() },
    html("header", {}, html("h2", { id: `${name}-title`, tabindex: -1, autofocus: true }, title), close),
    children,
  );
  document.getElementById("lurkers").append(dialog);
  dialog.showModal();
  return dialog;
}

/** The page's own notice would lie behind the dialog. @returns {Promise<{answer?: any, sentence?: string}>} */
export async function ask(table, question) {
  const reply = await table.request(() => ({ type: "ask", question }), { isQuiet: true });
  return reply ?? { sentence: "The server is busy. Try again." };
}

/**
 * @param {string[]} result fates, such as "left_captured"
 * @param {{left: {name: string, hull: string | null}, right: {name: string, hull: string | null}}} sides
 */
export function outcomeOf(result, sides) {
  const sentence = (fate) => {
    const [side, what] = fate.split("_");
    return sides[side].hull ? `${sides[side].name} is ${what}.` : `${sides[side].name} falls.`;
  };
  return result.map(sentence).join(" ") || "Neither can finish the other.";
}
