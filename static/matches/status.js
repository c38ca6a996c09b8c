/** The bottom bar's word on whose turn it is, their timer, the audience and saving. */

const URGENT_SECONDS = 30;
const TITLE = document.title;

let ticking;

export function showTurn({ seats, seat, can_act, is_hosting, outcome }) {
  const acting = seats.filter((each) => each.to_act);
  const line = document.getElementById("whose-turn");
  const isAwaited = can_act && acting.some((each) => each.is_yours);
  const doing = is_hosting ? "The host is running" : whoseTurn(seats, acting, isAwaited && seat);
  const words = outcome ? "Game over" : doing;
  if (line.textContent !== words) line.textContent = words;
  line.className = isAwaited ? "gold" : "";
  const cast = [...new Set(seats.map((each) => isolated(each.name)))];
  const names = cast.length > 3 ? `${cast[0]} and others` : cast.join(" and ");
  document.getElementById("watched").textContent = seat ? "" : `You are watching ${names} · `;
  document.getElementById("saving").hidden = !seat;
  const hasCompany = seats.some((each) => !each.is_yours && each.controller === "player");
  document.title = isAwaited && hasCompany ? `Your turn · ${TITLE}` : TITLE;
  countDown((acting.find((each) => each.is_yours) ?? acting[0])?.seconds_left ?? null);
}

export function showAudience({ watching }) {
  document.getElementById("watching").textContent = watching ? ` · ${watching} watching` : "";
}

/** @param {boolean} isSaving */
export function showSaving(isSaving) {
  document.getElementById("saving").textContent = isSaving ? " · saving" : " · saved";
  document.getElementById("match").toggleAttribute("data-saving", isSaving);
}

/** So that its direction of writing cannot reorder its neighbours. */
function isolated(name) {
  return `\u2068${name}\u2069`;
}

function whoseTurn(seats, acting, ownSeat) {
  if (!acting.length) return "Under way";
  if (!ownSeat) return `${acting.map((each) => isolated(each.name)).join(", ")} to move`;
  const isShared = seats.filter((each) => each.is_yours).length > 1;
  return isShared ? `${seats.find((each) => each.seat === ownSeat).title} to move` : "Your turn";
}

/** @param {number | null} seconds */
function countDown(seconds) {
  const clock = document.getElementById("time-left");
  const end = Date.now() + seconds * 1000;
  const tick = () => {
    const left = Math.max(0, Math.round((end - Date.now()) / 1000));
    clock.textContent = inWords(left);
    clock.className = left <= URGENT_SECONDS ? "bad" : "";
  };
  clearInterval(ticking);
  clock.textContent = "";
  if (seconds === null || seconds > 7 * 86_400) return;
  tick();
  ticking = setInterval(tick, 1000);
}

function inWords(seconds) {
  if (seconds >= 3600) return `${Math.floor(seconds / 3600)} h left`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
