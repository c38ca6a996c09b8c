/** Small turns of phrase. */

/** @param {string} words */
export function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "simple-rune" as "Simple rune". */
export function spelt(id) {
  return capitalised(id.replaceAll("-", " "));
}

export function counted(count, one, several = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : several}`;
}

export function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** @param {{win: number, tie: number, lose: number}} odds */
export function oddsInWords({ win, tie, lose }) {
  return tie ? `win ${win}% · tie ${tie}% · lose ${lose}%` : `${win}% to succeed`;
}
