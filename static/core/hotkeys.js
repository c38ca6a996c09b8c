/** Presses the choice whose `data-key` is typed. Keys typed while a screen is on its way wait for it. */

const MOST_TYPED_AHEAD = 4;

/** @type {string[]} */
let typedAhead = [];
let isWaiting = false;
let digits = ""; // the start of a two-digit key

export function listenForKeys() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("board:leaving", () => {
    isWaiting = true;
  });
  document.addEventListener("board:arrived", (event) => {
    isWaiting = false;
    digits = "";
    if (!event.detail.isAsPlanned) typedAhead = [];
    while (typedAhead.length && !isWaiting) take(typedAhead.shift());
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut && event.key === "Enter" && event.target.matches("textarea")) {
    const sender = event.target.form.querySelector("button");
    sender.focus();
    sender.click();
  }
  if (isShortcut || event.isComposing || !event.key) return;
  const key = event.key.toLowerCase();
  if (isField(event.target)) {
    if (key === "escape" || (key === "enter" && "enterLeaves" in event.target.dataset)) leave(event);
    if (key === "enter" && event.target.dataset.enterMoves) {
      event.preventDefault();
      document.getElementById(event.target.dataset.enterMoves).focus();
    }
    return;
  }
  if (document.body.dataset.hotkeys === "off" || !isHotkey(key, event.target)) return;
  if (isWaiting) {
    if (!event.repeat && typedAhead.length < MOST_TYPED_AHEAD) typedAhead.push(key);
    event.preventDefault();
  } else if ((!event.repeat || key.startsWith("arrow")) && press(key)) {
    event.preventDefault();
  }
}

/** Enter belongs to whatever has the focus, if that has a use for it. */
function isHotkey(key, focused) {
  if (key === "enter") return !isWaiting && !focused.closest("a, button, summary, [role=button]");
  if (key.startsWith("arrow")) return !isWaiting;
  return key === "escape" || (key.length === 1 && key !== " ");
}

/** A key typed ahead may have led into a field, and then those after it are text. */
function take(key) {
  const focused = document.activeElement;
  if (!isField(focused)) press(key);
  else if (key.length === 1) focused.value += key;
}

/**
 * @param {string} key
 * @returns {boolean} whether the key meant anything here
 */
function press(key) {
  const choices = liveChoices();
  const typed = /\d/.test(key) ? digits + key : key;
  const choice = choices.find((each) => each.dataset.key === typed);
  digits =
    !choice && /^\d/.test(typed) && choices.some((each) => each.dataset.key.startsWith(typed)) ? typed : "";
  if (choice instanceof HTMLLabelElement) {
    choice.control.focus();
    choice.control.select?.();
  } else {
    choice?.click();
  }
  return Boolean(choice || digits);
}

/** A modal dialog has the keys to itself, and what lies over a screen has first call on them. */
function liveChoices() {
  const scope = document.querySelector("dialog:modal") ?? document;
  const all = [...scope.querySelectorAll("[data-key]:not([hidden], [hidden] *)")];
  return [...all.filter((each) => each.closest("[data-keys-first]")), ...all];
}

function isField(element) {
  return element instanceof Element && element.matches("input, select, textarea");
}

function leave(event) {
  event.preventDefault();
  event.target.blur();
}
