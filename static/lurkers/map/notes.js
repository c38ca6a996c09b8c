/** Notes on the map, which only their writer sees. */

import { button, html } from "../../matches/drawing.js";
import { distance } from "../things.js";

const SLACK = 24; // pixels, within which a click means a note that is there already

/** @param {import("../desk.js").Desk} desk @param {import("./map.js").StarMap} map */
export async function writeNote(desk, map) {
  const at = await desk.pick({
    prompt: "Where should the note go? Choose an old one to change it.",
    kind: "point",
  });
  if (!at) return;
  const old = desk.view.empire.marks.find((mark) => distance(mark.at, at) * map.camera.scale <= SLACK);
  askForText(desk, old ?? { at, text: "" });
}

function askForText(desk, { at, text }) {
  const field = html("input", { id: "note-text", value: text, autocomplete: "off" });
  const refusal = html("p", { class: "bad", role: "alert" });
  const save = async (words) => {
    if (await desk.order([{ do: "annotate", at, text: words }])) dialog.close();
    else refusal.textContent = document.getElementById("declined").textContent;
  };
  const onsubmit = (event) => {
    event.preventDefault();
    save(field.value);
  };
  const choices = [
    button("Save", { type: "submit", class: "primary" }),
    text ? button("Rub out", { onclick: () => save("") }) : null,
    button("Cancel", { onclick: () => dialog.close() }),
  ];
  const dialog = html(
    "dialog",
    { class: "panel map-note", "aria-labelledby": "note-title", onclose: () => dialog.remove() },
    html("h2", { id: "note-title", class: "panel-title" }, `A note at ${at.x}, ${at.y}`),
    html(
      "form",
      { class: "field", onsubmit },
      html("label", { for: field.id }, "Only you will see it."),
      field,
      refusal,
      html("div", { class: "choices" }, choices),
    ),
  );
  document.getElementById("lurkers").append(dialog);
  dialog.showModal();
}
