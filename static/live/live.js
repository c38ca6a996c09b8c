import { showTrouble } from "../core/swaps.js";
import { followFeeds } from "./feeds.js";
import { refresh } from "./regions.js";
import { connect, on } from "./socket.js";
import { carrySpeech } from "./speech.js";
import { followTime } from "./time.js";

function showAdrift(words) {
  document.body.classList.toggle("is-adrift", Boolean(words));
  showTrouble(words);
}

on("lost", () => showAdrift("The line has dropped. Redialling: nothing said meanwhile will be lost."));
on("busy", () => showAdrift("The board is busy. This page comes to life as soon as there is room."));
on("found", () => {
  showAdrift("");
  refresh();
});
on("signed-out", (farewell) => {
  showAdrift(farewell ?? "You have been signed out. Reload the page to sign in again.");
  for (const feed of document.querySelectorAll("[data-channel]")) feed.replaceChildren();
});
on("maintenance", ({ sentence }) => showAdrift(`${sentence} This page comes back by itself.`));
let complaint = "";
on("error", ({ sentence }) => {
  complaint = sentence;
  showTrouble(sentence);
});

on("unread", ({ count }) => {
  // The socket is in good order, whatever it last complained of. A page's own refusal stays up.
  if (document.getElementById("trouble").textContent === complaint) showTrouble("");
  document.getElementById("unread").textContent = count;
  document.querySelector(".mail").classList.toggle("unread", count > 0);
});
on("who", ({ count, html }) => {
  document.getElementById("online").textContent = count;
  const roster = document.getElementById("roster");
  if (roster) roster.innerHTML = html;
  if (document.querySelector("[data-follows-roster]")) refresh();
});

followFeeds();
carrySpeech();
followTime();
connect();
