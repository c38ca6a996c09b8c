/** Draws the page's `[data-live]` parts again from the server, leaving alone whatever is being typed. */

const TIME_TO_LOOK_MS = 1500;

let isFetching = false;
let isStale = false;
let screens = 0; // counts changes of screen, so that a late answer cannot undo one
let isChangingScreen = false;

document.addEventListener("board:leaving", () => {
  screens += 1;
  isChangingScreen = true;
});
document.addEventListener("board:arrived", () => {
  isChangingScreen = false;
  if (isStale) refresh();
});

// A field that is part of the page's address redraws whatever depends on it as it is typed.
document.addEventListener("input", ({ target }) => {
  if (!("inAddress" in target.dataset)) return;
  const address = new URL(location);
  address.searchParams.set(target.name, target.value);
  history.replaceState(history.state, "", address);
  refresh();
});

// A link that has not been redrawn yet must not take such a field back to what it held before.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const address = new URL(detail.path, location);
  const fields = document.querySelectorAll("[data-in-address]");
  if (!fields.length || address.pathname !== location.pathname) return;
  for (const field of fields) address.searchParams.set(field.name, field.value);
  detail.path = address.pathname + address.search;
});

export async function refresh() {
  isStale = true;
  if (isFetching || isChangingScreen || !document.querySelector("[data-live]")) return;
  isFetching = true;
  isStale = false;
  const screen = screens;
  const answer = await fetch(location.href).catch(() => null);
  const html = answer?.ok ? await answer.text().catch(() => "") : "";
  isFetching = false;
  if (screen !== screens) isStale = true;
  else if (html && answer.redirected) location.assign(answer.url);
  else if (html) redraw(new DOMParser().parseFromString(html, "text/html"));
  if (isStale) refresh();
}

/** @param {Document} fresh */
function redraw(fresh) {
  const focused = document.activeElement.id;
  const regions = [...document.querySelectorAll("[data-live]")];
  if (!regions.some(({ id }) => fresh.getElementById(id))) location.reload(); // it is another screen now
  for (const region of regions) {
    const replacement = fresh.getElementById(region.id);
    if (!replacement) continue;
    const isNews = region.textContent !== replacement.textContent;
    if (!isNews && region.querySelector(":disabled")) continue; // still being looked at
    region.replaceWith(replacement);
    if (isNews) present(replacement);
    window.htmx.process(replacement);
  }
  if (focused && document.activeElement === document.body) document.getElementById(focused)?.focus();
}

/** A weighty choice that has just appeared cannot be pressed by a finger that was aimed at something else. */
function present(region) {
  region.querySelector("[data-announce]")?.scrollIntoView({ block: "nearest" });
  for (const choice of region.querySelectorAll("[data-weighty]")) {
    choice.disabled = true;
    setTimeout(() => choice.removeAttribute("disabled"), TIME_TO_LOOK_MS);
  }
}
