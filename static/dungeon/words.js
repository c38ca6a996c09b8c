/** Small turns of phrase. */

export function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** @param {{win: number, tie: number, lose: number}} odds */
export function oddsInWords({ win, tie, lose }) {
  return tie ? `win ${win}% · tie ${tie}% · lose ${lose}%` : `${win}% to succeed`;
}
