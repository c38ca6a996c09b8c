/** Sound effects, off until the player asks for them. The browser remembers the choice. */

const KEY = "doorkeep-sound";

let synthesiser; // loaded with the first sound: a browser allows audio only after a gesture

export function offerSound() {
  const button = document.querySelector("[data-sound]");
  const show = () => {
    button.ariaPressed = String(isOn());
  };
  button.onclick = () => {
    localStorage.setItem(KEY, isOn() ? "" : "on");
    show();
    playSound([0.5, 0, 660, 0.01, 0.03, 0.08]);
  };
  show();
}

/** @param {number[]} recipe the parameters of ZzFX: volume, randomness, frequency, attack, sustain, release… */
export async function playSound(recipe) {
  if (!isOn() || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  synthesiser ??= import("../vendor/zzfx.js");
  (await synthesiser).zzfx(...recipe);
}

function isOn() {
  return Boolean(localStorage.getItem(KEY));
}
