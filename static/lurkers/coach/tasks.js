/** The things that the guide asks a newcomer to do. Each gives its lesson for as long as it is left undone. */

import { isGoverned } from "../panels/governor.js";
import { DEFENCES } from "../panels/starbase.js";
import { distance, isAt, sightings } from "../things.js";

const MILD = { least: 15, most: 84 };

export function loadColonists(desk) {
  const { view } = desk;
  const isAtBase = (ship) => view.planets[orbitOf(view, ship)]?.base;
  const ship = freighters(desk).find((each) => isResting(each) && !each.goods.clans && isAtBase(each));
  const more = ship?.goods.fuel ? "" : " A new ship has no fuel, so press Fill the tank as well.";
  const words = `Select ${ship?.name}, a freighter, and press Load colonists. It takes clans of people, with supplies and money.${more}`;
  return ship && lesson("ship", ship, { title: "Load settlers.", words, control: "load-clans" });
}

export function sendColonists(desk) {
  const ship = freighters(desk).find((each) => isResting(each) && each.goods.clans);
  if (ship && !ship.goods.fuel && desk.view.planets[orbitOf(desk.view, ship)]) {
    const words = `${ship.name} has no fuel, and cannot move without it. Press Fill the tank.`;
    return lesson("ship", ship, { title: "Take on fuel.", words, control: "fill-tank" });
  }
  return ship && voyage(desk, ship, "Send the settlers.", (seen) => !seen || (!seen.owner && isMild(seen)));
}

export function sendAScout(desk) {
  const ship = Object.values(desk.view.ships).find(
    (each) => roleOf(desk, each) === "scout" && isResting(each) && each.goods.fuel,
  );
  return ship && voyage(desk, ship, "Explore.", (seen) => !seen, " Each further choice adds a waypoint.");
}

export function landColonists(desk) {
  const { view } = desk;
  const canLand = (ship) => {
    const seen = sightings(view).planets[orbitOf(view, ship)];
    const isFree = seen && !seen.owner && !view.planets[orbitOf(view, ship)] && isMild(seen);
    return (
      isFree && ship.goods.clans && !Object.values(view.ships).some((each) => each.drop && isAt(each, ship))
    );
  };
  const ship = Object.values(view.ships).find(canLand);
  const words =
    ship &&
    `${ship.name} is over ${view.chart[orbitOf(view, ship)].name}, which nobody holds. Select the ship and press Land colonists. The planet will be yours next turn.`;
  return ship && lesson("ship", ship, { title: "Found a colony.", words, control: "land" });
}

export function buildAShip({ view }) {
  const planet = Object.values(view.planets).find(({ base }) => base && !base.keel);
  const words = `Select ${planet?.name} and open its Shipyard. Another freighter is a good choice: look at the cost, and press Build.`;
  return (
    planet &&
    lesson("planet", planet, { title: "Build a ship.", words, page: "Shipyard", control: "build-ship" })
  );
}

export function governAColony({ view }) {
  const planet = Object.values(view.planets).find((each) => !each.base && !isGoverned(each));
  const words = `${planet?.name} is yours. Select it and press Governor, who will set a safe tax and build factories and mines every turn.`;
  return planet && lesson("planet", planet, { title: "Appoint a governor.", words, control: "governor" });
}

/** With whichever of its defences it can afford in full. */
export function armTheBase({ view }) {
  const planet = Object.values(view.planets).find(({ base }) => base);
  const offers = planet && view.planet_forecasts[planet.id].offers;
  const canFill = ({ have, most, limit }) => most > 0 && have + most === limit;
  const item = planet && Object.keys(DEFENCES).find((each) => canFill(offers[each]));
  const words = `One battleship could take ${planet?.name} as it stands. Open its Starbase page, and press max beside ${DEFENCES[item]}.`;
  return (
    item &&
    lesson("planet", planet, {
      title: "Arm your starbase.",
      words,
      page: "Starbase",
      control: `buy-${item}-most`,
    })
  );
}

export function startARoute(desk) {
  const { view } = desk;
  const colony = Object.values(view.planets).find(({ base }) => !base);
  if (!colony || Object.values(view.ships).some(({ route }) => route)) return undefined;
  const ship = freighters(desk).find((each) => isResting(each) && !each.goods.clans);
  const words = `Open the Route page of ${ship?.name}, press Haul metals, and choose ${colony.name}. It will fetch what is mined there, again and again.`;
  return (
    ship &&
    lesson("ship", ship, {
      title: "Start a freight route.",
      words,
      page: "Route",
      control: "haul",
      beacon: colony,
    })
  );
}

/** To the nearest planet that suits, and that no other ship is bound for or settling. */
function voyage({ view }, ship, title, suits, more = "") {
  const taken = Object.values(view.ships).flatMap((each) => [
    ...each.waypoints,
    ...(each.drop?.clans ? [each] : []),
  ]);
  const isOpen = (star) =>
    !view.planets[star.id] &&
    ![ship, ...taken].some((each) => isAt(each, star)) &&
    suits(sightings(view).planets[star.id]);
  const [star] = Object.values(view.chart)
    .filter(isOpen)
    .sort((one, other) => distance(ship, one) - distance(ship, other));
  const words = `Select ${ship.name}, press Plot course, choose ${star?.name} on the map, and press Done.${more}`;
  return star && lesson("ship", ship, { title, words, control: "plot", beacon: star });
}

/** @returns {import("./lessons.js").Lesson} */
function lesson(kind, { id }, parts) {
  return { id: `${parts.control} ${id}`, thing: { kind, id }, ...parts };
}

function freighters(desk) {
  return Object.values(desk.view.ships).filter((ship) => roleOf(desk, ship) === "freighter");
}

function roleOf({ content }, { design }) {
  return content.hulls[design.hull].role;
}

function orbitOf(view, { id }) {
  return view.ship_forecasts[id].orbit;
}

function isResting({ waypoints, route }) {
  return !waypoints.length && !route;
}

function isMild({ survey }) {
  return survey && survey.temp >= MILD.least && survey.temp <= MILD.most;
}
