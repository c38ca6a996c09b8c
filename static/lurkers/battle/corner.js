/** One side of the simulator's form. It shows only the fields that its hull has a use for. */

import { html } from "../../matches/drawing.js";
import { asked, fortified, outfitted, planOf } from "./plans.js";

export class Corner {
  #content;
  #side;
  /** @type {Record<string, HTMLInputElement | HTMLSelectElement>} */
  #controls = {};

  /**
   * @param {any} content
   * @param {"left" | "right"} side only the right may be a planet
   * @param {[string, any][]} sources the names and records of things to copy
   */
  constructor(content, side, sources) {
    this.#content = content;
    this.#side = side;
    const title = html("legend", {}, side === "left" ? "On the left" : "On the right");
    this.element = html(
      "fieldset",
      { class: `corner ${side}-side` },
      title,
      this.#copier(sources),
      this.#fields(),
    );
    const { hull, has_base } = this.#controls;
    hull.onchange = () => this.fill(hull.value ? outfitted(content, hull.value) : fortified());
    has_base.onchange = () => this.#fit();
  }

  /** @returns {object} its part of a question */
  get plan() {
    const shown = Object.entries(this.#controls).filter(([, control]) => !control.disabled);
    return asked(Object.fromEntries(shown.map(([name, control]) => [name, control.value])));
  }

  /** @param {import("./plans.js").Plan} plan */
  fill(plan) {
    for (const [name, value] of Object.entries(plan)) {
      const control = this.#controls[name];
      control.value = value;
      if (control.selectedIndex < 0) control.selectedIndex = 0;
    }
    this.#fit();
  }

  #copier(sources) {
    const onchange = ({ target }) => {
      if (target.value) this.fill(planOf(this.#content, sources[target.value][1]));
    };
    const options = [["", "Choose…"], ...sources.map(([name], nth) => [nth, name])];
    return labelled(
      "Start from",
      html("select", { id: `${this.#side}-copy`, onchange }, options.map(option)),
    );
  }

  #fields() {
    const { races, hulls, engines, beams, tubes } = this.#content;
    const named = (entries) => Object.entries(entries).map(([id, { name }]) => [id, name]);
    const typed = (entries) => named(entries).map(([id, name]) => [id, `${id} ${name}`]);
    const bodies = named(hulls).sort(([, a], [, b]) => a.localeCompare(b));
    return [
      this.#list("race", "Race", named(races)),
      this.#list("hull", "Hull", this.#side === "right" ? [["", "A planet"], ...bodies] : bodies),
      this.#list("engine", "Engines", typed(engines)),
      this.#number("beams", "Beams"),
      this.#list("beam_type", "Beam type", typed(beams)),
      this.#number("tubes", "Tubes"),
      this.#list("torp_type", "Tube type", typed(tubes)),
      this.#number("ammo", "Ammunition"),
      this.#number("crew", "Crew", 1),
      this.#number("damage", "Damage", 0, 99),
      this.#number("posts", "Defence posts", 0, 10_000),
      this.#list("has_base", "Starbase", Object.entries({ "": "No", yes: "Yes" })),
      this.#number("defence", "Its defence", 0, 200),
      this.#number("fighters", "Its fighters", 0, 60),
      this.#number("beam_tech", "Its beam tech", 1, 10),
    ];
  }

  #list(name, title, options) {
    this.#controls[name] = html("select", { id: `${this.#side}-${name}` }, options.map(option));
    return labelled(title, this.#controls[name]);
  }

  #number(name, title, min = 0, max = null) {
    this.#controls[name] = html("input", {
      id: `${this.#side}-${name}`,
      type: "number",
      min,
      max,
      required: true,
    });
    return labelled(title, this.#controls[name]);
  }

  #fit() {
    const controls = this.#controls;
    const hull = this.#content.hulls[controls.hull.value];
    const shown = ["race", "hull", ...(hull ? shipFields(hull) : planetFields(controls.has_base.value))];
    for (const [name, control] of Object.entries(controls)) {
      control.disabled = control.parentElement.hidden = !shown.includes(name);
    }
    if (!hull) return;
    for (const name of ["beams", "tubes", "crew"]) controls[name].max = hull[name];
    controls.ammo.max = hull.cargo;
    controls.ammo.previousSibling.textContent = hull.bays ? "Fighters" : "Torpedoes";
  }
}

function shipFields({ beams, tubes, bays }) {
  const arms = [beams && ["beams", "beam_type"], tubes && ["tubes", "torp_type", "ammo"], bays && ["ammo"]];
  return ["engine", "crew", "damage", ...arms.filter(Boolean).flat()];
}

function planetFields(hasBase) {
  return ["posts", "has_base", ...(hasBase ? ["defence", "fighters", "beam_tech"] : [])];
}

function option([value, name]) {
  return html("option", { value }, name);
}

function labelled(title, control) {
  return html("label", {}, html("span", {}, title), control);
}
