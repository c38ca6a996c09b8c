/** The table's talk, in a drawer. While it is shut, new lines pass by as toasts and are counted. */

import { toast } from "../live/feeds.js";
import { on } from "../live/socket.js";

export function offerChat() {
  const drawer = document.getElementById("chat");
  const button = document.querySelector("[data-chat]");
  const feed = drawer.querySelector("[data-channel]");
  let heard = Number(feed.dataset.after);

  button.onclick = () => {
    drawer.hidden = !drawer.hidden;
    button.ariaExpanded = String(!drawer.hidden);
    delete button.dataset.unread;
    if (!drawer.hidden) drawer.querySelector("[name=text]").focus();
  };
  drawer.querySelector(".close").onclick = button.onclick;
  drawer.addEventListener("keydown", ({ key }) => key === "Escape" && button.click());

  on("messages", ({ channel, messages }) => {
    if (channel !== feed.dataset.channel) return;
    for (const { number, kind, html } of messages.filter((each) => each.number > heard)) {
      heard = number;
      if (!drawer.hidden) continue;
      toast(html);
      if (kind === "line") button.dataset.unread = Number(button.dataset.unread ?? 0) + 1;
    }
  });
}
