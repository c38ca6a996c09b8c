/** An attack phase: pick an attacker, weapon or hands, and a target. Nothing happens until Done. */

import { button, html } from "../../matches/drawing.js";
import { counted } from "../../matches/words.js";
import { sentences } from "../lore.js";
import { mark } from "../map/marks.js";
import { Acting } from "./acting.js";
import { attackCard } from "./attack-card.js";

const COACHED_TURNS = 3; // they open on the card's hints, with nobody selected
const NO_HELP = ["nothing", "grow"]; // effects for which hands are offered first

export class Attacking extends Acting {
  /** Whether the selected attacker would use their weapon. */
  isArmed = false;

  begin() {
    super.begin();
    const [first] = this.waiting();
    if (first && this.view.turn > COACHED_TURNS) this.select([first]);
    else if (first) this.screen.map.reveal(this.creature(first).room);
  }

  select(party, cursor) {
    super.select(party, cursor);
    const [who] = party;
    if (!who) return;
    const { hands, weapon } = this.field.attackers[who];
    const helps = weapon !== null && !NO_HELP.includes(this.#weaponOf(who).effect.does);
    this.isArmed = this.field.attacks[who]?.armed ?? (hands === null || helps);
  }

  standingOf(who) {
    if (!this.isFriend(who)) return "";
    if (this.field.attacks[who]) return "aimed";
    return this.field.attackers[who] ? "ready" : "spent";
  }

  pick({ room, who }) {
    const target = who ?? this.#onlyChoiceIn(room);
    if (this.field.attackers[who]) this.select([who]);
    else if (this.isFriend(who)) this.table.tell(`${this.creature(who).name} has nothing in reach.`);
    else if (target && this.selected.length) this.aim(target);
    else if (target) this.#findAttacker(target);
    else this.select([]);
    this.screen.show();
  }

  /** The arrows go through the selected attacker's targets. */
  steer(across, down) {
    if (!this.selected.length) this.#next();
    const { ids } = this.targets;
    const from = this.cursor ? ids.indexOf(this.cursor.who) + across + down : 0;
    const who = ids.at(from % ids.length);
    this.cursor = who && { room: this.creature(who).room, who };
    if (who) this.screen.map.reveal(this.cursor.room);
    this.screen.show();
  }

  slip() {
    return Object.keys(this.field.attacks).length ? "" : "No attack is set. Press Done again to pass.";
  }

  marks(spot) {
    const { attacks, odds } = this.field;
    const victims = this.#victims(spot?.who);
    const css = (who) => (this.selected.includes(who) ? "attack chosen" : "attack");
    return [
      ...this.waiting().map((who) => mark("ring", "able", who)),
      ...this.targets.ids.map((who) => mark("ring", "target", who)),
      ...super.marks(spot),
      ...Object.entries(attacks).map(([who, { target }]) => mark("arrow", css(who), [who, target])),
      ...victims.map((who) => mark("ring", "victim", who)),
      ...(victims.length ? [mark("arrow", "walk", [this.selected[0], spot.who])] : []),
      ...Object.entries(odds).map(([who, { kill }]) =>
        mark("note", kill >= 50 ? "likely" : "unlikely", who, `${kill}%`),
      ),
    ];
  }

  traces() {
    return [];
  }

  prompt(spot) {
    if (this.warning) return this.warning;
    if (this.#victims(spot?.who).length) return this.#preview(spot.who);
    if (spot) return sentences(super.prompt(spot), this.#chances(spot.who));
    const set = `${counted(Object.keys(this.field.attacks).length, "attack")} set, ${this.waiting().length} to go.`;
    return sentences(set, this.selected.length && "Pick a target in a dashed ring.");
  }

  card() {
    return attackCard(this);
  }

  buttons() {
    return [
      this.undoButton(),
      button("<N>ext", { onclick: this.handler(() => this.#next()) }),
      !this.table.isChallenge &&
        button("<S>uggest", { onclick: () => this.#suggest() }, html("span", { class: "wide" }, " attacks")),
      this.closingButtons("Aim"),
    ];
  }

  get field() {
    return this.view.attacking;
  }

  get targets() {
    const attacker = this.field.attackers[this.selected[0]];
    return (
      this.field.targets[attacker?.[this.isArmed ? "weapon" : "hands"]] ?? { ids: [], splash: {}, kills: [] }
    );
  }

  /** The colour of the selected attacker's effect, which tells a kill from a burst into webs. */
  get tone() {
    return this.isArmed ? this.#weaponOf(this.selected[0]).effect.tone : "good";
  }

  #weaponOf(who) {
    return this.lore.weapon(this.view, this.creature(who).weapon);
  }

  /** All that the selected attacker would affect by aiming there. */
  #victims(target) {
    const { ids, splash } = this.targets;
    return ids.includes(target) ? (splash[this.creature(target).room] ?? [target]) : [];
  }

  #onlyChoiceIn(room) {
    const there = this.targets.ids.filter((who) => this.creature(who).room === room);
    return there.length === 1 || this.targets.splash[room] ? there[0] : undefined;
  }

  /** The server explains a target that is out of reach. */
  aim(target) {
    const [who] = this.selected;
    this.act({ do: "aim", attacks: { [who]: { target, armed: this.isArmed } } });
    if (!this.#victims(target).length || this.field.attacks[who]) this.cursor = undefined;
    else this.select(this.ahead().slice(0, 1));
  }

  #findAttacker(target) {
    const { attackers, targets } = this.field;
    const reaches = (who) => Object.values(attackers[who]).some((way) => targets[way]?.ids.includes(target));
    this.select(this.waiting().filter(reaches).slice(0, 1));
  }

  /** Once all have an attack, it goes through them again, so that any can be changed. */
  #next() {
    const all = Object.keys(this.field.attackers);
    const following = all[(all.indexOf(this.selected[0]) + 1) % all.length];
    const others = [...this.ahead(), ...this.waiting()].filter((who) => !this.selected.includes(who));
    this.select([others[0] ?? following]);
  }

  #suggest() {
    this.select([]);
    this.queue(async () => {
      const aims = (await this.table.hint()).filter((action) => action.do === "aim");
      await this.take(aims);
      if (!aims.length) this.table.tell("No further attack is worth making.");
      this.screen.show();
    });
  }

  #preview(target) {
    const [who] = this.selected;
    const { name, tough } = this.creature(target);
    const weapon = this.isArmed && this.#weaponOf(who);
    const means = weapon
      ? `${weapon.name} (${weapon.effect.name})`
      : counted(this.creature(who).attack, "die", "dice");
    const others = this.#victims(target).length - 1;
    return sentences(
      `${means} on ${name}, Tough ${tough}${others ? `, and ${others} more` : ""}.`,
      this.prospect(target),
    );
  }

  /** The chance that a target in reach dies, if the selected attacker joins in. */
  killOf(target) {
    const { ids, kills } = this.targets;
    return kills[ids.indexOf(target)];
  }

  prospect(target) {
    const now = this.field.odds[target];
    return `${this.killOf(target)}% to kill${now ? `; as set, ${now.kill}%` : ""}.`;
  }

  #chances(target) {
    const odds = this.field.odds[target];
    const webs = odds?.burst ? `, ${odds.burst}% into webs` : "";
    return odds && `As set: ${odds.kill}% to kill${webs}.`;
  }
}
