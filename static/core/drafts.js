/** What is half typed in a `[data-keep]` field outlives a change of screen or a reload, until it is sent. */

export function keepDrafts() {
  document.addEventListener("input", ({ target }) => {
    if ("keep" in target.dataset) remember(`draft ${location.pathname}`, target.value);
  });
  document.addEventListener("submit", ({ target }) => {
    if (target.querySelector("[data-keep]")) remember(`draft ${location.pathname}`, "");
  });
  document.addEventListener("board:arrived", restore);
  restore();
}

/**
 * Keeps a value for this tab and this player. An empty one is forgotten.
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  if (value) sessionStorage.setItem(key(name), value);
  else sessionStorage.removeItem(key(name));
}

/** @param {string} name */
export function recall(name) {
  return sessionStorage.getItem(key(name)) ?? "";
}

function key(name) {
  return `${document.body.dataset.player} ${name}`;
}

function restore() {
  const field = document.querySelector("[data-keep]");
  if (field && !field.value) field.value = recall(`draft ${location.pathname}`);
}
