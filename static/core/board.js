import { followBroadcast } from "./broadcast.js";
import { keepDrafts } from "./drafts.js";
import { watchFields } from "./fields.js";
import { listenForKeys } from "./hotkeys.js";
import { watchSwaps } from "./swaps.js";

watchSwaps();
listenForKeys();
keepDrafts();
watchFields();
followBroadcast();

// What cannot be undone asks first, whether it was clicked or pressed by its key.
document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]:not(.blocked)")?.dataset.confirm;
  if (question && !window.confirm(question)) event.preventDefault();
});

// A page that can be reached from anywhere goes back to wherever that was.
document.querySelector("[data-back]")?.addEventListener("click", (event) => {
  const from = document.referrer && new URL(document.referrer);
  if (from?.origin === location.origin && from.pathname !== location.pathname && history.length > 1) {
    event.preventDefault();
    history.back();
  }
});
