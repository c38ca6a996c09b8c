/** Fills each `[data-channel]` list with its channel's messages: every one once, in order. */

import { refresh } from "./regions.js";
import { on, send } from "./socket.js";

const LINES_KEPT = 500;
const TOAST_MS = 8000;
const MOST_TOASTS = 3;

export function followFeeds() {
  on("open", watch);
  document.addEventListener("board:arrived", watch);
  document.addEventListener("visibilitychange", markRead);
  on("messages", receive);
  on("revoked", refresh);
  on("nudge", ({ html }) => {
    toast(html);
    refresh();
  });
}

/** @returns {HTMLElement[]} */
function feeds(channel) {
  const all = [...document.querySelectorAll("[data-channel]")];
  return all.filter((feed) => !channel || feed.dataset.channel === channel);
}

function toasts() {
  return document.getElementById("toasts");
}

/** The list that shows the player's own notes in full, if this page has one. */
function openInbox() {
  return feeds(toasts().dataset.channel).find((feed) => feed.closest("main"));
}

function watch() {
  const channels = {};
  for (const { dataset } of feeds()) {
    channels[dataset.channel] = Math.min(channels[dataset.channel] ?? Infinity, Number(dataset.after));
  }
  send({ type: "watch", channels, place: document.getElementById("place")?.dataset.place ?? "" });
  markRead();
}

function receive({ channel, after, messages }) {
  for (const feed of feeds(channel)) {
    // A list drawn since this frame set out may be further behind. Its own `watch` will fill the gap.
    if (after > Number(feed.dataset.after)) continue;
    for (const message of messages.filter(({ number }) => number > Number(feed.dataset.after))) {
      feed.dataset.after = message.number;
      if (message.kind === "removal") feed.querySelector(`[data-number="${message.removes}"]`)?.remove();
      else if (feed !== toasts()) append(feed, message.html, LINES_KEPT);
      else if (message.kind !== "sent" && !openInbox()) toast(message.html);
      if (message.kind === "event" || message.kind === "notice") refresh();
    }
  }
  markRead();
}

function append(list, html, most) {
  list.insertAdjacentHTML("beforeend", html.trim());
  while (list.children.length > most) list.firstElementChild.remove();
  return list.lastElementChild;
}

/** @param {string} html a message, as the server drew it */
export function toast(html) {
  const shown = append(toasts(), html, MOST_TOASTS);
  shown.addEventListener("click", ({ target }) => target.closest("a") || shown.remove());
  setTimeout(() => shown.remove(), TOAST_MS);
}

function markRead() {
  const upto = Number(openInbox()?.dataset.after);
  if (upto && !document.hidden) send({ type: "read", upto });
}
