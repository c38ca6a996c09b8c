/** What the map shows beyond planets and ships. The browser remembers the choice. */

import { html } from "../../matches/drawing.js";

const KEY = "doorkeep-lurkers-layers";
const AT_FIRST = {
  names: true,
  lanes: true,
  reach: true,
  courses: true,
  fields: true,
  stale: true,
  sensors: false,
  coach: true,
};
const NAMES = {
  names: "Names",
  lanes: "Warp 9 links",
  reach: "Range circles",
  courses: "Courses",
  fields: "Minefields",
  stale: "Ships seen in past turns",
  sensors: "Sensor range",
  coach: "Guide to the first turns",
};

/** @type {typeof AT_FIRST} */
export const layers = { ...AT_FIRST, ...JSON.parse(localStorage.getItem(KEY)) };

export function setLayer(layer, isOn) {
  layers[layer] = document.getElementById(`layer-${layer}`).checked = isOn;
  localStorage.setItem(KEY, JSON.stringify(layers));
}

/** @param {() => void} repaint */
export function offerLayers(repaint) {
  const boxes = Object.entries(NAMES).map(([layer, name]) => {
    const onchange = ({ target }) => {
      setLayer(layer, target.checked);
      repaint();
    };
    return html(
      "label",
      {},
      html("input", { id: `layer-${layer}`, type: "checkbox", checked: layers[layer], onchange }),
      name,
    );
  });
  document.getElementById("layers").append(...boxes);
}
