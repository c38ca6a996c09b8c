/** Helps with fields: a live preview of caret colours, drawn by the server, and a guess at the time zone. */

const PREVIEW_DELAY_MS = 120;

let pending;

export function watchFields() {
  document.addEventListener("input", ({ target }) => {
    if (!("caretPreview" in target.dataset)) return;
    clearTimeout(pending);
    pending = setTimeout(() => preview(target), PREVIEW_DELAY_MS);
  });
  document.addEventListener("board:arrived", prepare);
  prepare();
}

function prepare() {
  for (const field of document.querySelectorAll("[data-caret-preview]")) preview(field);
  const zones = document.querySelector("select[data-guess-zone]");
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (zones && [...zones.options].some((option) => option.value === here)) zones.value = here;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function preview(field) {
  const output =
    field.parentElement.querySelector("output") ??
    field.insertAdjacentElement("afterend", document.createElement("output"));
  output.ariaLive = "off";
  const text = field.value;
  let html = "";
  if (text.includes("^")) {
    const answer = await fetch(
      `/accounts/preview/?${new URLSearchParams({ text: text.slice(0, 1000) })}`,
    ).catch(() => null);
    if (answer?.ok) html = await answer.text();
  }
  if (field.value === text) output.innerHTML = html;
}
