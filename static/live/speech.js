/** Sends what is typed in a `[data-say]` form over the socket, and again after a reconnection until answered. */

import { recall, remember } from "../core/drafts.js";
import { isOpen, on, send } from "./socket.js";

const MOST_SENT = 4000; // past this, the frame itself would be refused, and the text lost with it

/** @type {Map<string, object>} kept across a reload too */
const unanswered = new Map(JSON.parse(recall("unanswered") || "[]"));

export function carrySpeech() {
  document.addEventListener("submit", say);
  on("open", () => {
    if (unanswered.size) answer("");
    unanswered.forEach(send);
  });
  on("said", ({ id, text, goto }) => {
    settle(id);
    if (text) answer(text);
    if (goto) location.assign(goto);
  });
  on("refused", ({ id, sentence }) => {
    const line = document.querySelector("[data-say] [name=text]");
    if (line) line.value = `${line.value} ${unanswered.get(id)?.text ?? ""}`.trim(); // to be mended, not typed again
    settle(id);
    answer(sentence);
  });
}

/** @param {SubmitEvent} event */
function say(event) {
  if (!("say" in event.target.dataset)) return;
  event.preventDefault();
  const { channel, text, to, voice } = event.target.elements;
  if (text.value.length > MOST_SENT) {
    answer("That is far too long for one line.");
    return;
  }
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const frame = {
    type: "say",
    id,
    channel: channel.value,
    text: text.value,
    to: to.value,
    voice: voice.value,
  };
  unanswered.set(id, frame);
  store();
  send(frame);
  text.value = "";
  text.dispatchEvent(new Event("input", { bubbles: true }));
  answer(
    isOpen() ? "" : `Waiting to be sent: ${[...unanswered.values()].map((each) => each.text).join(" / ")}`,
  );
}

function settle(id) {
  unanswered.delete(id);
  store();
}

function store() {
  remember("unanswered", unanswered.size ? JSON.stringify([...unanswered]) : "");
}

function answer(words) {
  const place = document.querySelector("[data-say] .answer");
  if (place) place.textContent = words;
}
