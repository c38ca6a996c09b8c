/** Draws the page's `[data-live]` parts again from the server, leaving alone whatever is being typed. */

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
  for (const region of document.querySelectorAll("[data-live]")) {
    const replacement = fresh.getElementById(region.id);
    if (!replacement) continue;
    const isNews = region.textContent !== replacement.textContent;
    region.replaceWith(replacement);
    if (isNews) replacement.querySelector("[data-announce]")?.scrollIntoView({ block: "nearest" });
    window.htmx.process(replacement);
  }
  if (focused && document.activeElement === document.body) document.getElementById(focused)?.focus();
}
