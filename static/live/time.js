/** Shows the time left today, and warns as it runs out. */

import { toast } from "./feeds.js";
import { on } from "./socket.js";

const WARNED = "time-warning";

export function followTime() {
  on("time", ({ html, warning }) => {
    document.getElementById("time-left").innerHTML = html;
    if (warning && warning !== sessionStorage.getItem(WARNED)) {
      toast(Object.assign(document.createElement("li"), { textContent: warning }).outerHTML);
    }
    sessionStorage.setItem(WARNED, warning);
  });
}
