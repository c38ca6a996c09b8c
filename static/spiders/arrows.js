/** The arrow keys. With hotkeys switched off, they work only while the map has the focus. */

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {(across: number, down: number) => void} steer */
export function listenForArrows(steer) {
  document.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const hasOwnUse = target.closest("input, select, textarea, .log, .armoury, .chat, #card:focus");
    const isOff = document.body.dataset.hotkeys === "off" && target.id !== "map";
    if (!STEPS[key] || altKey || ctrlKey || metaKey || hasOwnUse || isOff) return;
    event.preventDefault();
    // Or the Enter that follows would press that instead.
    if (target.closest("a, button")) document.getElementById("map").focus({ preventScroll: true });
    steer(...STEPS[key]);
  });
}
