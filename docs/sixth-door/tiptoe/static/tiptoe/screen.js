/** Draws what the server says, and sends what the player picks. It decides no rule. */

import { button, html, icon } from "../matches/drawing.js";
import { Log } from "../matches/log.js";
import { pause } from "../matches/projector.js";
import { refill } from "../matches/refill.js";
import { playSound } from "../matches/sound.js";
import { sitDown } from "../matches/table.js";
import { narrate } from "./story.js";

const FACES = { fox: "fox-head", owl: "owl", rat: "rat" };
const ROAR = [1.2, 0.1, 70, 0.05, 0.4, 0.6, 4];
const LOUDEST = 70; // noise that fills the meter
const LINE_MS = 700;
const ROAR_MS = 1800;

sitDown((table) => {
  const log = new Log(document.getElementById("log"));
  const lineOf = (event) => narrate(table.scenery, event);
  return {
    draw: (moment) => draw(table, moment),
    recount: (events) => log.replace(events.map(lineOf)),
    async animate(events, pace) {
      for (const choice of document.querySelectorAll("#hoard button")) choice.disabled = true;
      for (const event of events) {
        log.add([lineOf(event)]);
        refill("prompt", lineOf(event).textContent);
        if (event.woke) wake();
        await pause(event.woke ? ROAR_MS : LINE_MS, pace);
      }
    },
  };
});

function draw(table, moment) {
  const { view } = moment;
  const { dragon } = table.scenery;
  refill("night", `Night ${view.night} of ${dragon.nights}`);
  refill(
    "dragon",
    icon("dragon-head"),
    html("b", {}, `${dragon.name} is asleep`),
    html("progress", { class: "meter", value: view.noise, max: LOUDEST, "aria-label": "Noise" }),
    html("span", {}, `Noise ${view.noise}, risk ${view.risk}%. It sleeps through ${dragon.sleeps_through}.`),
  );
  refill("prompt", promptFor(moment));
  refill("hoard", choices(table, moment));
  refill(
    "thieves",
    Object.keys(view.thieves).map((seat) => thief(table.scenery, moment, seat)),
  );
}

function wake() {
  refill("dragon", icon("dragon-breath", "awake"), html("b", { class: "bad" }, "It wakes!"));
  playSound(ROAR);
}

function promptFor({ view, seat, can_act, outcome }) {
  if (outcome) return outcome.words;
  if (can_act) return "Grab what nobody else will, or sneak out with your sack.";
  return seat && !view.thieves[seat].is_inside
    ? "You wait outside, and listen."
    : "The thieves eye each other.";
}

function choices(table, { view, seat, can_act }) {
  const offer = (plan, action) => ({
    disabled: !can_act && "",
    "aria-pressed": String(view.plan === plan),
    onclick: () => table.act(action),
  });
  const grabs = view.on_offer.map((slug, nth) => {
    const { name, icon: picture, gold, noise } = table.scenery.treasures[slug];
    const worth = html("span", { class: "gold" }, `${gold} gold`);
    const cost = html("small", {}, `Noise ${noise}`, html("br"), `Risk ${view.risks[nth]}%+`);
    return button(
      `<${nth + 1}>`,
      offer(slug, { do: "grab", treasure: slug }),
      icon(picture),
      name,
      worth,
      cost,
    );
  });
  const leave = { ...offer("", { do: "sneak-out" }), class: "leave" };
  return [grabs, seat && button("<S>neak out", leave, ` and bank ${view.thieves[seat].sack}`)];
}

function thief(scenery, { view, seats = [] }, seat) {
  const sitter = seats.find((each) => each.seat === seat && each.controller === "player");
  const player = sitter && [" · ", html("bdi", {}, seat === view.seat ? "you" : sitter.name)];
  const { banked, sack, is_inside } = view.thieves[seat];
  const doing = view.decided.includes(seat) ? "ready" : "thinking";
  const note = is_inside ? `Sack ${sack}, ${doing}` : "outside";
  return html(
    "li",
    { class: is_inside ? "inside" : "" },
    icon(FACES[seat]),
    html("div", {}, scenery.seats[seat], player, html("small", {}, note)),
    html("span", { class: "gold" }, `${banked} banked`),
  );
}
