/** Keeps one socket open, and dispatches each frame on the document as `live:<type>`. */

const SIGNED_OUT = 4401;
const MAINTENANCE = 4503;
const TOO_BUSY = 4429;
const SILENCE_MS = 35_000; // the server sends a pulse every ten seconds
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** @type {WebSocket | undefined} */
let socket;
let watchdog;
let failures = 0;
let refusals = 0;

export function connect() {
  const mine = new WebSocket(`${location.origin.replace("http", "ws")}/live/`);
  socket = mine;
  mine.onopen = () => tell("open");
  mine.onmessage = ({ data }) => {
    if (failures) tell("found");
    failures = refusals = 0;
    expectWord();
    const frame = JSON.parse(data);
    if (frame.type === "dismissed") hangUp(frame.sentence);
    else tell(frame.type, frame);
  };
  mine.onclose = ({ code }) => drop(code);
  expectWord();
}

/** @param {object} frame dropped while there is no connection: whoever needs it sends it again on `live:open` */
export function send(frame) {
  if (isOpen()) socket.send(JSON.stringify(frame));
}

export function isOpen() {
  return socket?.readyState === WebSocket.OPEN;
}

/**
 * @param {string} type
 * @param {(frame: any) => void} handler
 */
export function on(type, handler) {
  document.addEventListener(`live:${type}`, ({ detail }) => handler(detail));
}

function tell(type, detail) {
  document.dispatchEvent(new CustomEvent(`live:${type}`, { detail }));
}

function expectWord() {
  clearTimeout(watchdog);
  watchdog = setTimeout(drop, SILENCE_MS);
}

function close() {
  clearTimeout(watchdog);
  socket.onclose = socket.onmessage = null;
  socket.close();
}

/** @param {string} farewell why the player was kicked or banned */
function hangUp(farewell) {
  close();
  tell("signed-out", farewell);
}

/** @param {number} [code] */
function drop(code) {
  close();
  // Once may only mean that another tab changed the password, and this browser has a new cookie.
  if (code === SIGNED_OUT && ++refusals > 1) {
    tell("signed-out");
    return;
  }
  if (code === TOO_BUSY) tell("busy");
  if (code === MAINTENANCE || code === TOO_BUSY) {
    failures = 1; // so that it is `found` again
    setTimeout(connect, LONGEST_RETRY_MS * (1 + Math.random()));
    return;
  }
  if (++failures > 1) tell("lost");
  setTimeout(
    connect,
    Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS) * (0.5 + Math.random()),
  );
}
