/** An expedition on the stage: the map, what the pointer does on it, and the card of what it points at. */

import { card } from "../cards.js";
import { choice } from "../choices.js";
import { hideRoll, showRoll } from "../dice.js";
import { fill, part } from "../page.js";
import { deeds } from "./deeds.js";
import { goTo, targetsOf, walkerOf, wayFor } from "./going.js";
import { ghostOf, layingChoices } from "./laying.js";
import { MineMap } from "./map.js";
import { sightAt } from "./sights.js";
import { boxAround, boxOfPlace, boxOfSquare, CELL, placeOf, same, squareAt } from "./squares.js";
import { tray } from "./tray.js";

const ZOOM = 1.3;
const THREATENING_STEPS = 8; // an enemy so near is kept in sight, if the hero can be too
const BUTTON_PIXELS = 140; // at the foot of the map, which the miniatures cover

export class MineScene {
  map;
  #play;
  #expedition; // the one that the camera has been set for
  #pointed;
  #isShowingAll = false;

  /** @param {import("../play.js").Play} play */
  constructor(play) {
    this.#play = play;
    this.map = new MineMap(play.scenery);
    const { drawing, follower } = this.map;
    const squareUnder = (event) => squareAt(follower.camera.pointOf(event));
    drawing.onclick = (event) => this.#click(squareUnder(event));
    drawing.onpointermove = (event) => event.pointerType === "mouse" && this.#point(squareUnder(event));
    drawing.onpointerleave = (event) => event.pointerType === "mouse" && this.#point();
    part("deeds").onpointerover = part("deeds").onfocusin = ({ target }) =>
      this.#point(target.closest("[data-at]")?.dataset.at.split(",").map(Number));
  }

  /** After a jump in a replay, nothing on the stage follows from what was there. */
  forget() {
    this.#expedition = undefined;
  }

  /** Once for each moment, unlike `scene`. */
  arrive() {
    const { view, scenery } = this.#play;

    this.#pointed = undefined;
    part("mine").hidden = !view.mine;
    if (!view.mine || this.#expedition !== view.expeditions) this.#clear();
    if (!view.mine) return;
    this.#play.open.isSteering &&= view.mine.image?.moves > 0;
    if (view.mine.roll) showRoll(scenery, view.mine.roll);
    this.map.draw(view);
  }

  /** After the redraw, since the tray and the vitals decide how much room the map has. */
  aimCamera() {
    const { mine, expeditions } = this.#play.view;
    const isNew = this.#expedition !== expeditions;
    this.#expedition = mine ? expeditions : undefined;
    if (mine && isNew) this.map.frame(mine.at);
    if (mine && (!isNew || mine.drawn || mine.halls.length > 1)) this.#follow();
  }

  /** @returns {import("../screen.js").Scene} */
  scene() {
    const play = this.#play;
    const { mine, turns, phase } = play.view;
    const { reach, moves } = walkerOf(play, play.view);
    this.map.mark(reach, moves, targetsOf(play), play.hint?.to);
    this.map.haunt(mine.drawn ? ghostOf(play) : undefined);
    fill("deeds", mine.drawn ? layingChoices(play) : deeds(play));
    fill("lenses", this.#lenses());
    this.#inspect();
    const { tile } = mine.halls.find(({ place }) => same(place, placeOf(play.scenery, mine.at)));
    const title = `${play.scenery.tiles[tile].name} · ${phase === "enemies" ? "enemies’ turn" : `turn ${turns}`}`;
    return { title, tray: tray(play) };
  }

  #clear() {
    hideRoll();
    fill("deeds");
    fill("lenses");
    this.map.tokens.clear();
  }

  #follow() {
    const { view } = this.#play;
    const { follower } = this.map;
    if (view.mine.drawn) return this.#revealGhost();
    const threats = view.mine.foes.filter(({ hunting, steps }) => hunting && steps <= THREATENING_STEPS);
    const [threat] = threats.sort((one, other) => one.steps - other.steps);
    if (threat) follower.reveal(boxOfSquare(threat.at, -CELL / 2));
    return follower.keepInSight(walkerOf(this.#play, view).at);
  }

  #revealGhost() {
    const { scenery, view } = this.#play;
    const { drawn, at } = view.mine;
    const { follower } = this.map;
    const hero = drawn.by_map ? [] : [boxOfSquare(at)];
    const box = boxAround([boxOfPlace(scenery, drawn.place), ...hero], CELL / 4);
    follower.reveal({ ...box, height: box.height + BUTTON_PIXELS / follower.camera.scale });
  }

  #lenses() {
    const { camera } = this.map.follower;
    const lens = (key, name, onclick) => choice(key, "", onclick, { "aria-label": name, title: name });
    return [
      lens("+", "Zoom in", () => camera.zoomBy(ZOOM)),
      lens("-", "Zoom out", () => camera.zoomBy(1 / ZOOM)),
      lens("*", "The whole mine, or back to the hero", () => this.#survey()),
    ];
  }

  #survey() {
    const { mine } = this.#play.view;
    this.#isShowingAll = !this.#isShowingAll;
    if (this.#isShowingAll) this.map.follower.showAll(this.map.extent(mine, 1.5 * CELL));
    else this.map.frame(mine.at);
  }

  #click(at) {
    const play = this.#play;
    const { phase, mine } = play.view;
    this.#point(at);
    if (part("match").hasAttribute("data-saving")) return; // the second half of a double click
    if (play.canAct && phase === "turn") goTo(play, at);
    else if (same(mine?.drawn?.place, placeOf(play.scenery, at)))
      play.turnTo({ turned: !ghostOf(play).turned });
  }

  #point(at) {
    if (same(at, this.#pointed) || !this.#play.view.mine || part("match").ariaBusy === "true") return;
    this.#pointed = at;
    const way = at && this.#play.canAct ? wayFor(this.#play, at) : [];
    this.map.trace(way);
    this.map.drawing.classList.toggle(
      "inviting",
      way.length > 0 || targetsOf(this.#play).some((each) => same(each, at)),
    );
    this.#inspect();
  }

  /** What is pointed at, or else the drawn tile, the enemy at hand or the loot underfoot. */
  #inspect() {
    const { scenery, view } = this.#play;
    const { mine } = view;
    const atHand = mine.roll?.at ?? this.#play.offer("attack")?.at ?? this.#play.offer("take")?.at;
    const sight = sightAt(scenery, mine, this.#pointed) ?? sightAt(scenery, mine, atHand);
    fill(
      "inspector",
      mine.drawn
        ? card(scenery.tiles[mine.drawn.tile], { suit: "fixture", kind: "New hall" })
        : sight?.face(),
    );
  }
}
