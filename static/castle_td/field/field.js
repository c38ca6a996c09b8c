/** The battlefield: a canvas of terrain, a canvas of all that moves, and over them a pane to point at. */

import { Camera } from "../../matches/camera.js";
import { middleOf } from "../battle/squares.js";
import { Effects } from "./effects.js";
import { drawGroundMarks, drawPointers } from "./marks.js";
import { drawMissiles } from "./missiles.js";
import { drawOverview } from "./overview.js";
import { Sprites } from "./sprites.js";
import { drawTerrain } from "./terrain.js";
import { drawUnits } from "./units.js";

const CLOSEST = 72; // pixels to a square
const FINGERTIP = 28;
const CRAMPED = 20;
const MOST_DENSITY = 2;

export class Field {
  effects = new Effects();
  pane = document.getElementById("field");
  #ground = document.getElementById("ground").getContext("2d");
  #pen = document.getElementById("fray").getContext("2d");
  #battle;
  #sprites;
  #terrain;
  #isStale = true;
  #paintedTick;

  /** @param {import("../battle/battle.js").Battle} battle */
  constructor(battle) {
    const { map, seats } = battle.scenery;
    this.#battle = battle;
    this.#terrain = drawTerrain(map);
    this.#sprites = new Sprites(seats);
    this.#sprites.load().then(() => this.touch());
    const bounds = { x: 0, y: 0, width: map.width, height: map.height };
    this.camera = new Camera(this.pane, { bounds, closest: CLOSEST, onMove: (view) => this.#look(view) });
    if (this.camera.scale < CRAMPED) this.camera.centreOn(...middleOf(map.road[0]), FINGERTIP);
  }

  /** Something has changed that the next frame must show. */
  touch() {
    this.#isStale = true;
  }

  /** @param {import("../battle/squares.js").Square} square */
  reveal([x, y]) {
    this.camera.reveal({ x: x - 1, y: y - 1, width: 3, height: 3 });
  }

  /** @param {() => import("./marks.js").Marks} marksNow */
  paint(marksNow) {
    const [pen, battle, effects] = [this.#pen, this.#battle, this.effects];
    if (!this.#isStale && !effects.isBusy && this.#paintedTick === battle.now) return;
    [this.#isStale, this.#paintedTick] = [false, battle.now];
    effects.age();
    const [scene, marks] = [
      { pen, battle, effects, sprites: this.#sprites, view: this.camera.view },
      marksNow(),
    ];
    wipe(pen);
    drawGroundMarks(scene, marks);
    drawUnits(scene);
    drawMissiles(scene);
    effects.draw(scene);
    drawPointers(scene, marks);
    drawOverview(battle, this.camera.view);
    this.#tremble();
  }

  #tremble() {
    const [x, y] = this.effects.tremor.map(Math.round);
    for (const { canvas } of [this.#ground, this.#pen]) canvas.style.translate = `${x}px ${y}px`;
  }

  /** @param {import("../../matches/camera.js").Box} view */
  #look(view) {
    const { map } = this.#battle.scenery;
    const pixels = (this.pane.clientWidth * Math.min(devicePixelRatio, MOST_DENSITY)) / view.width || 1;
    for (const pen of [this.#ground, this.#pen]) {
      pen.canvas.width = Math.round(view.width * pixels);
      pen.canvas.height = Math.round(view.height * pixels);
      pen.setTransform(pixels, 0, 0, pixels, -view.x * pixels, -view.y * pixels);
      pen.lineCap = pen.lineJoin = "round";
    }
    this.#ground.imageSmoothingQuality = "high";
    this.#ground.drawImage(this.#terrain, 0, 0, map.width, map.height);
    this.#sprites.resize(pixels);
    this.touch();
  }
}

function wipe(pen) {
  pen.save();
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}
