/** The card in a move phase: who is selected, and what they can do besides walking. */

import { button, html, icon } from "../../matches/drawing.js";
import { aside, deed, numbered, portrait, row, weaponLine, weaponName } from "../panels/parts.js";

const FIRST_TURN = 2; // the people's: turn 1 is the spiders' alone

/** @typedef {import("./moving.js").Moving} Moving */

/** @param {Moving} mode */
export function moveCard(mode) {
  const { selected } = mode;
  if (!selected.length) return overview(mode);
  if (selected.length > 1) return partyCard(mode);
  return mode.isTrading ? tradeCard(mode) : moverCard(mode);
}

/** @param {Moving} mode */
function overview(mode) {
  if (mode.advice.steps) return adviceCard(mode);
  const ordered = Object.keys(mode.view.orders);
  const news = mode.news();
  const reminder = !news.length && aside("Pick somebody, or a room's floor for all who are in it.");
  const words = [mode.view.turn <= FIRST_TURN && !ordered.length ? mode.coaching() : reminder, news];
  const march = button("Wal<k> on now", {
    onclick: () => mode.act({ do: "march" }),
    title: "Done does this too.",
  });
  const canMarch = ordered.some((who) => mode.view.moving.movers[who]);
  return {
    title: "Your move",
    body: [words, row(canMarch && march, stopButton(mode, ordered, "<S>top all orders"))],
  };
}

/** @param {Moving} mode */
function adviceCard(mode) {
  if (!mode.advice.steps.length)
    return { title: "Hint", body: aside("Those who have not moved are best where they are.") };
  const words = html(
    "p",
    {},
    "The green arrows are a plan for all who have not moved. Take it whole, or pick one of them.",
  );
  const follow = button("<E>verybody follows it", { class: "primary", onclick: () => mode.followAdvice() });
  return { title: "Hint", body: [words, row(follow)] };
}

/** @param {Moving} mode */
function partyCard(mode) {
  const { selected, lore } = mode;
  const faces = html(
    "p",
    { class: "faces" },
    selected.map((who) => portrait(mode.creature(who))),
  );
  return {
    title: `${selected.length} in ${lore.place(mode.creature(selected[0]).room)}`,
    body: [
      faces,
      aside("Pick a room. Any who fall short keep it as an order."),
      row(stopButton(mode, selected, "<S>top"), followButton(mode)),
    ],
  };
}

/** @param {Moving} mode */
function moverCard(mode) {
  const { lore, view, mover } = mode;
  const [who] = mode.selected;
  const creature = mode.creature(who);
  const company = mode.company(creature.room);
  const all =
    company.length > 1 &&
    button("<A>ll", {
      title: "Select all in this room",
      onclick: mode.handler(() => mode.select(company, mode.cursor)),
    });
  const bound = view.orders[who] ? `, for ${lore.place(view.orders[who])}` : "";
  return {
    title: `${creature.name}${bound}`,
    body: [
      mode.profile(creature, weaponHere(mode, creature)),
      row(
        mover && !creature.kind && deeds(mode, who),
        all,
        stopButton(mode, [who], "<S>top"),
        followButton(mode),
      ),
    ],
  };
}

/** @param {Moving} mode */
function weaponHere({ lore, view, mover }, { kind, room, weapon: carried }) {
  if (kind || !mover || mover.no_grab) return undefined;
  const weapon = lore.weapon(view, lore.space(room).weapon);
  return carried ? html("p", {}, "Here: ", weaponName(weapon)) : weaponLine(lore, weapon, "Here: ");
}

/** @param {Moving} mode */
function deeds(mode, who) {
  const { no_grab, no_drop, no_trade, no_fire, partners = [] } = mode.mover;
  const why = mode.lore.scenery.hindrances;
  const send = (verb) => () => mode.act({ do: verb, who });
  const trade = () => {
    if (no_trade) mode.table.tell(why[no_trade]);
    else if (partners.length === 1) mode.trade(partners[0]);
    else mode.isTrading = true;
  };
  return [
    deed("<G>rab", send("grab"), why[no_grab]),
    deed("<D>rop", send("drop"), why[no_drop]),
    deed("<T>rade", mode.handler(trade), why[no_trade]),
    deed("<F>ire", send("fire"), why[no_fire]),
  ];
}

/** @param {Moving} mode */
function followButton(mode) {
  const { selected, advice } = mode;
  const follow = button("<Y>es", { title: "Follow the hint", onclick: () => mode.followAdvice(selected) });
  return advice.stepsOf(selected).length > 0 && follow;
}

/** @param {Moving} mode */
function stopButton(mode, party, label) {
  const who = party.filter((each) => mode.view.orders[each]);
  const attributes = { title: "Cancel the standing order", onclick: () => mode.act({ do: "halt", who }) };
  return who.length > 0 && button(label, attributes);
}

/** @param {Moving} mode */
function tradeCard(mode) {
  const partners = (mode.mover?.partners ?? []).map((who, nth) => {
    const partner = mode.creature(who);
    const weapon = mode.lore.scenery.weapons[partner.weapon];
    const onclick = mode.handler(() => mode.trade(who));
    return numbered(
      nth,
      { onclick, title: weapon?.name },
      " ",
      `${partner.name} `,
      weapon && icon(weapon.icon, "gold"),
    );
  });
  return {
    title: `${mode.creature(mode.selected[0]).name} trades with`,
    body: [aside("The two swap whatever they carry."), row(partners)],
  };
}
