/** Shows the sysop's broadcast until this browser closes it. A visitor has no socket, and asks for it. */

const ASK_MS = 10_000;
const CLOSED = "closed-broadcast";

const box = document.getElementById("broadcast");

export function followBroadcast() {
  reveal();
  box.addEventListener("click", ({ target }) => {
    if (!target.closest("button")) return;
    localStorage.setItem(CLOSED, box.firstElementChild.dataset.until);
    reveal();
  });
  document.addEventListener("live:broadcast", ({ detail }) => show(detail.html));
  if (box.dataset.source) setInterval(ask, ASK_MS);
}

async function ask() {
  const answer = document.hidden ? null : await fetch(box.dataset.source).catch(() => null);
  if (answer?.ok) show(await answer.text());
}

/** @param {string} html as the server drew it, or nothing */
function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").body;
  if (fresh.textContent !== box.textContent.trim() || until(fresh) !== until(box))
    box.replaceChildren(...fresh.children);
  reveal();
}

function until(parent) {
  return parent.firstElementChild?.dataset.until;
}

function reveal() {
  box.firstElementChild?.classList.toggle("is-unread", until(box) !== localStorage.getItem(CLOSED));
}
