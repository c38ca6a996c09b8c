/** Small pieces that the panels share. */

import { html, icon } from "../../matches/drawing.js";

const EFFECTS = { immune: ["Immune to", "bad"], resists: ["Resists", "warn"], weak: ["Weak to", "good"] };

export function tinted(element, colour) {
  element.style.color = colour;
  return element;
}

/** @param {{icon: string, colour: string}} card */
export function portrait(card) {
  return tinted(icon(card.icon), card.colour);
}

/** The letter that a player's defenders wear. */
export function crest({ name, colour }) {
  return tinted(html("span", { class: "crest", role: "img", "aria-label": name }, name[0]), colour);
}

export function meter(label, value, max, css = "") {
  return html("progress", { class: `meter ${css}`, value, max, "aria-label": label });
}

/** What hurts an enemy more, less, or not at all. */
export function wards(enemy, { harms }) {
  return Object.entries(EFFECTS)
    .filter(([effect]) => enemy[effect].length)
    .map(([effect, [words, css]]) => {
      const spared = Object.keys(harms).filter((harm) => !enemy[effect].includes(harm));
      const names = (list) => list.map((harm) => harms[harm]).join(", ");
      const isMost = spared.length && spared.length < enemy[effect].length - 1;
      return html(
        "span",
        { class: css },
        `${words} ${isMost ? `all but ${names(spared)}` : names(enemy[effect])}. `,
      );
    });
}

export function disabledIf(isDisabled) {
  return { disabled: isDisabled && "" };
}

/** The attributes of a button that can be pressed to learn why it will not do. */
export function blockedIf(isBlocked, css = "") {
  return { class: `${css} ${isBlocked ? "blocked" : ""}` };
}
