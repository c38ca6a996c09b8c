/** Dark Dungeon's screen: it picks the scene for each moment, and draws the frame around it. */

import { sitDown } from "../matches/table.js";
import { adviceFor } from "./advice.js";
import { animate } from "./animation.js";

import { lineageScene } from "./lineage.js";
import { addToLog, replaceLog } from "./log.js";
import { MineScene } from "./mine/scene.js";
import { fill, keepingFocus, part } from "./page.js";
import { papers } from "./papers.js";
import { Play } from "./play.js";
import { sheetFor } from "./sheets.js";
import { allowSkipping } from "./skipping.js";
import { townScene } from "./town/scene.js";
import { drawVitals } from "./vitals.js";

/**
 * @typedef {object} Scene
 * @property {string} title
 * @property {any} [place] what fills the stage, above ground
 * @property {any[]} tray the buttons under the stage
 */

class DungeonScreen {
  #play;
  #mine;

  /** @param {import("../matches/table.js").Table} table */
  constructor(table) {
    this.#play = new Play(table, () => keepingFocus(() => this.#render()));
    this.#mine = new MineScene(this.#play);
    allowSkipping(this.#play);
  }

  draw(moment) {
    this.#play.arrive(moment);
    this.#mine.arrive();
    this.#play.redraw();
    this.#mine.aimCamera();
  }

  animate(events, pace) {
    const show = { play: this.#play, map: this.#mine.map, pace };
    return animate(events, show, (event) => addToLog(this.#play.scenery, event));
  }

  recount(events) {
    replaceLog(this.#play.scenery, events);
    this.#mine.forget();
  }

  #render() {
    const play = this.#play;
    const scene = this.#scene();
    const sheet = sheetFor(play);
    part("dungeon").dataset.phase = play.view.phase;
    part("whereabouts").textContent = scene.title;
    drawVitals(play.scenery, play.view);
    fill("papers", papers(play));
    fill("place", scene.place);
    fill("sheet", sheet?.body);
    fill("tray", sheet?.tray ?? scene.tray);
    this.#cover(Boolean(sheet));
    this.#advise(adviceFor(play));
  }

  /** @returns {Scene} */
  #scene() {
    const { mine, town } = this.#play.view;
    if (mine) return this.#mine.scene();
    return town ? townScene(this.#play) : lineageScene(this.#play);
  }

  /** A sheet takes the keys and the focus from whatever lies under it. */
  #cover(isCovered) {
    part("sheet").hidden = !isCovered;
    part("place").hidden = Boolean(this.#play.view.mine);
    for (const under of [part("mine"), part("place")]) {
      under.inert = isCovered;
      if (isCovered) for (const each of under.querySelectorAll("[data-key]")) delete each.dataset.key;
    }
  }

  #advise({ words, tone }) {
    const line = part("advice");
    line.dataset.tone = tone;
    if (line.textContent !== words) line.textContent = words;
  }
}

sitDown((table) => new DungeonScreen(table));
