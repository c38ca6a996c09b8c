/** What the map shows beyond planets and ships. The browser remembers the choice. */

const KEY = "doorkeep-lurkers-layers";
const AT_FIRST = { names: true, lanes: true, reach: true, courses: true, fields: true, sensors: false };

/** @type {typeof AT_FIRST} */
export const layers = { ...AT_FIRST, ...JSON.parse(localStorage.getItem(KEY)) };

/** @param {keyof AT_FIRST} layer */
export function showLayer(layer, isShown) {
  layers[layer] = isShown;
  localStorage.setItem(KEY, JSON.stringify(layers));
}
