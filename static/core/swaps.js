/**
 * Inside a door, htmx swaps the screen and keeps the page. This minds focus, announcements and failures,
 * and tells the other modules with `board:leaving` and `board:arrived`.
 */

const UNREACHABLE = "The board did not answer. Try again: what you sent will not happen twice.";

let pathBefore = "";

export function watchSwaps() {
  document.addEventListener("htmx:beforeRequest", ({ detail }) => isScreen(detail) && depart(detail));
  document.addEventListener("htmx:beforeSwap", (event) => isScreen(event.detail) && vet(event));
  document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
    if (target.id === "screen" && isScreen(detail)) arrive();
  });
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, ({ detail }) => isScreen(detail) && fail(UNREACHABLE));
  }
}

/** @param {string} words what is wrong, or nothing to take the banner down */
export function showTrouble(words) {
  const banner = document.getElementById("trouble");
  banner.textContent = words;
  banner.hidden = !words;
}

/** @param {string} words for a screen reader to say */
function announce(words) {
  const line = document.createElement("p");
  line.textContent = words;
  document.getElementById("announcer").replaceChildren(line);
}

function isScreen(detail) {
  return detail.boosted || detail.requestConfig?.boosted;
}

function depart({ elt }) {
  pathBefore = location.pathname;
  // Once its field is sent, the keys are hotkeys again. htmx puts the focus back by id.
  if (elt.matches(".ask")) elt.querySelector("button[id]")?.focus();
  document.dispatchEvent(new CustomEvent("board:leaving"));
}

function vet(event) {
  const { xhr } = event.detail;
  if (xhr.status >= 400) {
    const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
    fail(page.querySelector("main p")?.textContent ?? UNREACHABLE);
  } else if (!new URL(xhr.responseURL).pathname.startsWith(document.getElementById("screen").dataset.door)) {
    event.preventDefault(); // led out of the door, perhaps to sign in again
    location.assign(xhr.responseURL);
  }
}

function fail(words) {
  showTrouble(words);
  document.dispatchEvent(new CustomEvent("board:arrived", { detail: { isAsPlanned: false } }));
}

function arrive() {
  showTrouble("");
  const main = document.querySelector("main");
  const hasMoved = location.pathname !== pathBefore;
  if (hasMoved) window.scrollTo(0, 0);
  if (document.activeElement === document.body || (hasMoved && !document.activeElement.autofocus)) {
    (main.querySelector(".scroll") ?? main).focus({ preventScroll: true });
  }
  if (main.querySelector(".refusal")) main.querySelector("input[autofocus]:focus:not([data-keep])")?.select();
  main.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
  const news = [...main.querySelectorAll(hasMoved ? "h1, [data-announce]" : "[data-announce]")];
  announce(news.map((each) => each.textContent).join(" "));
  const isAsPlanned = !main.querySelector(".refusal");
  document.dispatchEvent(new CustomEvent("board:arrived", { detail: { isAsPlanned } }));
}
