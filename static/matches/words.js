/** Numbers and names as a screen writes them. */

const NUMBERS = new Intl.NumberFormat("en");

/** 1200 as "1,200". */
export function figure(number) {
  return NUMBERS.format(number);
}

/** `counted(3, "potion")` is "3 potions". */
export function counted(count, one, many = `${one}s`) {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** @param {string} words */
export function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "simple-rune" as "Simple rune". */
export function spelt(slug) {
  return capitalised(slug.replaceAll("-", " "));
}
