/** What the map shows beyond planets and ships. The browser remembers the choice. */

import { html } from "../../matches/drawing.js";

const KEY = "doorkeep-lurkers-layers";
const AT_FIRST = { names: true, lanes: true, reach: true, courses: true, fields: true, sensors: false };
const NAMES = {
  names: "Names",
  lanes: "Warp 9 links",
  reach: "Range circles",
  courses: "Courses",
  fields: "Minefields",
  sensors: "Sensor range",
};

/** @type {typeof AT_FIRST} */
export const layers = { ...AT_FIRST, ...JSON.parse(localStorage.getItem(KEY)) };

/** @param {() => void} repaint */
export function offerLayers(repaint) {
  const boxes = Object.entries(NAMES).map(([layer, name]) => {
    const onchange = ({ target }) => {
      layers[layer] = target.checked;
      localStorage.setItem(KEY, JSON.stringify(layers));
      repaint();
    };
    return html("label", {}, html("input", { type: "checkbox", checked: layers[layer], onchange }), name);
  });
  document.getElementById("layers").append(...boxes);
}
