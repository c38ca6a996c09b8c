/** Mouse, touch and arrow keys on the field, and the mouse and focus on buttons that have a card. */

import { clamp, middleOf, squareOf } from "../battle/squares.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM = 1.5;

/**
 * @param {import("../field/field.js").Field} field
 * @param {import("./hand.js").Hand} hand
 * @param {() => void} onChange
 */
export function listenForPointing(field, hand, onChange) {
  const pointAt = (spot) => {
    hand.spot = spot;
    onChange();
  };
  listenToPointer(field, hand, pointAt);
  listenToKeys(field, hand, pointAt);
  listenToButtons(hand, onChange);
  document.querySelector("[data-zoom=in]").onclick = () => field.camera.zoomBy(ZOOM);
  document.querySelector("[data-zoom=out]").onclick = () => field.camera.zoomBy(1 / ZOOM);
}

function listenToPointer({ pane, camera }, hand, pointAt) {
  let by = "mouse"; // not every browser tells of a click what made it
  const spotOf = (event) => {
    const { x, y } = camera.pointOf(event);
    const square = squareOf([x, y]);
    return hand.battle.scenery.map.ground[square[1]]?.[square[0]] && { point: [x, y], square, by };
  };
  const move = (event) => {
    by = event.pointerType === "touch" ? "touch" : "mouse";
    if (by === "mouse") pointAt(spotOf(event));
  };
  pane.addEventListener("mousedown", (event) => {
    event.preventDefault(); // or the next hotkey would draw a focus ring round the field
    document.activeElement.blur();
  });
  pane.addEventListener("pointerdown", move);
  pane.addEventListener("pointermove", move);
  pane.addEventListener("pointerleave", () => hand.spot?.by === "mouse" && pointAt(undefined));
  pane.addEventListener("click", (event) => spotOf(event) && hand.pick(spotOf(event)));
  pane.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    hand.cancel();
  });
}

/** With hotkeys switched off, these work only while the field has the focus. */
function listenToKeys(field, hand, pointAt) {
  document.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const hasOwnUse = target.closest("input, select, textarea, .chat, .scrolls:focus");
    const isOff = document.body.dataset.hotkeys === "off" && target !== field.pane;
    if (altKey || ctrlKey || metaKey || hasOwnUse || isOff) return;
    if (key === "Escape") hand.cancel();
    if (key === "Enter" && hand.spot && !event.repeat && !target.closest("a, button")) hand.pick(hand.spot);
    if (!STEPS[key]) return;
    event.preventDefault();
    const square = stepFrom(hand.spot?.square, STEPS[key], event.shiftKey ? 4 : 1, hand.battle.scenery.map);
    field.pane.focus({ preventScroll: true }); // or Enter would press the last button
    field.reveal(square);
    pointAt({ square, point: middleOf(square), by: "keys" });
  });
}

function stepFrom(square, [across, down], stride, { width, height }) {
  if (!square) return squareOf([width / 2, height / 2]);
  return [clamp(square[0] + across * stride, 0, width - 1), clamp(square[1] + down * stride, 0, height - 1)];
}

/** A button names the subject of its card with `data-about` and its `value`. */
function listenToButtons(hand, onChange) {
  const board = document.getElementById("castle");
  const browse = (target) => {
    const button = target?.closest("[data-about]");
    hand.browsed = button ? { [button.dataset.about]: button.value } : undefined;
    onChange();
  };
  board.addEventListener(
    "pointerover",
    ({ pointerType, target }) => pointerType === "mouse" && browse(target),
  );
  board.addEventListener("pointerleave", () => browse());
  board.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && browse(target));
}
