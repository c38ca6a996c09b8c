/** The star map. It is painted on a canvas, under an empty SVG that gives the camera its pointer and its frame. */

import { Camera } from "../../matches/camera.js";
import { paintBackdrop, paintScale } from "./backdrop.js";
import { paintAim, paintBeacon, paintCourse, paintReach, paintSelection } from "./focus.js";
import { Labels } from "./labels.js";
import { layers } from "./layers.js";
import { Motion } from "./motion.js";
import { Pen } from "./pen.js";
import { namePlanets, paintPlanets } from "./planets.js";
import { sceneOf } from "./scene.js";
import { paintCourses, paintHeadings, paintShips } from "./ships.js";
import { lanesOf, paintFields, paintGlow, paintLanes, paintSensors, paintSigns } from "./zones.js";

const MARGIN = 260; // light-years round the outermost planets
const CLOSEST = 14; // pixels to a light-year
const FIRST_SIGHT = { least: 1.15, lightYears: 400 };

export class StarMap {
  element = document.getElementById("map");
  pen = new Pen(document.getElementById("sky"));
  /** @type {ReturnType<typeof sceneOf>} */
  scene;
  /** @type {import("./spots.js").Spot | null} what the pointer or the arrow keys are on */
  aim = null;
  /** @type {import("../desk.js").Point | undefined} */
  beacon;
  #desk;
  #bounds;
  #lanes;
  #motion = new Motion();
  #frame = 0;

  /** @param {import("../desk.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#bounds = boundsOf(Object.values(desk.view.chart), MARGIN);
    this.#lanes = lanesOf(desk.view.chart);
    this.scene = sceneOf(desk);
    const onMove = () => this.repaint();
    this.camera = new Camera(this.element, { bounds: this.#bounds, closest: CLOSEST, onMove });
    desk.on("centre", (place) => this.centreOn(place));
    document.fonts.ready.then(onMove);
  }

  draw() {
    const { view } = this.#desk;
    if (view.turn === this.scene.view.turn + 1) this.#motion.begin();
    if (view !== this.scene.view) this.scene = sceneOf(this.#desk);
    this.repaint();
  }

  showAll() {
    const { x, y, width, height } = boundsOf(this.scene.planets, 50);
    const scale = Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
    this.camera.centreOn(x + width / 2, y + height / 2, scale);
  }

  /** Near enough to see a few turns' travel. */
  closeIn({ x, y }) {
    const room = Math.min(this.element.clientWidth, this.element.clientHeight);
    this.camera.centreOn(x, y, Math.max(FIRST_SIGHT.least, room / FIRST_SIGHT.lightYears));
  }

  centreOn({ x, y }) {
    this.camera.centreOn(x, y, Math.max(this.camera.scale, FIRST_SIGHT.least));
  }

  /** Moves no further than it must. */
  reveal({ x, y }) {
    const margin = 60 / this.camera.scale;
    this.camera.reveal({ x: x - margin, y: y - margin, width: 2 * margin, height: 2 * margin });
  }

  repaint() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
      this.element.dataset.turn = this.scene.view.turn;
      if (this.#motion.isUnderWay) this.repaint();
    });
  }

  #paint() {
    const { pen, scene } = this;
    const [desk, labels] = [this.#desk, new Labels(pen)];
    pen.begin(this.camera.view);
    this.#paintGround(labels);
    if (this.beacon) paintBeacon(pen, this.beacon, labels);
    paintCourse(pen, desk, labels);
    paintPlanets(pen, scene, labels);
    paintSigns(pen, scene, labels);
    paintShips(pen, scene, labels, this.#motion.lag());
    if (layers.names) namePlanets(pen, scene, labels);
    if (layers.reach) paintReach(pen, desk, labels);
    labels.paint();
    paintSelection(pen, desk, scene);
    paintScale(pen);
    desk.errand?.paint?.(pen, this.aim);
    if (this.aim) paintAim(pen, desk, this.aim);
  }

  #paintGround(labels) {
    const { pen, scene } = this;
    paintBackdrop(pen, this.#bounds);
    if (layers.sensors) paintSensors(pen, scene);
    paintGlow(pen, scene);
    if (layers.lanes) paintLanes(pen, this.#lanes);
    if (layers.fields) paintFields(pen, scene, labels);
    if (layers.courses) {
      paintHeadings(pen, scene);
      paintCourses(pen, scene);
    }
  }
}

function boundsOf(places, margin) {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}
