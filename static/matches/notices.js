/** What the page lays over the board: a refusal, and the result. */

const REFUSAL_MS = 7000;

const result = document.getElementById("result");
const placing = document.getElementById("placing"); // only in a try at the daily challenge
let fading;

result.querySelector("[data-dismiss]").onclick = () => {
  result.hidden = true;
};

/** @param {string} sentence or nothing, to take the last one down */
export function tell(sentence, milliseconds = REFUSAL_MS) {
  const line = document.getElementById("declined");
  line.textContent = sentence;
  line.hidden = !sentence;
  clearTimeout(fading);
  if (sentence) fading = setTimeout(tell, milliseconds, "");
}

/** Gives a function that takes down the sentence now showing, and spares any that has come since. */
export function dismissal() {
  const showing = fading;
  return () => fading === showing && tell("");
}

export function showResult(moment) {
  const { outcome, seat } = moment;
  result.hidden = !outcome;
  if (!outcome) return;
  const score = outcome.scores[seat];
  document.getElementById("verdict").textContent = verdict(moment);
  result.classList.toggle("accent-red", verdict(moment) === "Defeat");
  document.getElementById("result-words").textContent = outcome.words;
  const isScored = score || (placing && score === 0);
  const words = isScored && `Score ${score.toLocaleString("en")}${moment.is_ranked ? "" : ", unranked"}`;
  document.getElementById("result-score").textContent = words || "";
  showPlacing();
}

/** If it cannot be fetched, the board is a click away. */
async function showPlacing() {
  const answer = placing && (await fetch(placing.dataset.source).catch(() => null));
  if (answer?.ok) placing.innerHTML = await answer.text();
}

function verdict({ outcome, seat, seats }) {
  if (outcome.drawn) return Object.keys(outcome.scores).length ? "A draw" : "No result";
  if (!seat || seats.filter((each) => each.is_yours).length > 1) return "The end";
  if (outcome.winners.includes(seat)) return "Victory";
  return placing ? "Your try is over" : "Defeat";
}
