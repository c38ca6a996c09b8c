"""The warp catapult, which throws enemy ships away from a planet before they can move or fight."""

from lurkers.rules.addon.abilities import crewed
from lurkers.rules.addon.bearings import along, random_heading
from lurkers.rules.addon.horde import Horde
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.menace import Slot
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import Point, point_of

OFF_THE_MAP = 100  # the farthest that a ship lands from the rectangle in which the planets lie


def fire_catapults(horde: Horde) -> None:
    for fleet, ships in crewed(horde, Slot.CATAPULT):
        if planet := horde.galaxy.planet_at(fleet.at):
            for _ in range(ships):
                _blow_bubble(horde, planet)


def _blow_bubble(horde: Horde, planet: Planet) -> None:
    """All that it catches, cloaked or not, land together."""
    place, dice = point_of(planet), horde.dice
    present = [ship for ship in horde.galaxy.ships if point_of(ship) == place and horde.is_enemy(ship.owner)]
    count = min(len(present), horde.settings.catapult_ships)
    if caught := [present.pop(dice.below(len(present))) for _ in range(count)]:
        landing = _landing(horde, place)
        for ship in caught:
            _throw(horde, ship, planet, landing)


def _landing(horde: Horde, start: Point) -> Point:
    heading = random_heading(horde.dice)
    xs, ys = [each.x for each in horde.planets.values()], [each.y for each in horde.planets.values()]
    west, east, north, south = min(xs), max(xs), min(ys), max(ys)

    def is_near_the_map(place: Point) -> bool:
        across, down = max(0, west - place.x, place.x - east), max(0, north - place.y, place.y - south)
        return across**2 + down**2 <= OFF_THE_MAP**2

    places = (along(start, heading, distance) for distance in range(horde.settings.catapult_distance, -1, -1))
    return next(filter(is_near_the_map, places))


def _throw(horde: Horde, ship: Ship, planet: Planet, landing: Point) -> None:
    galaxy = horde.galaxy
    ship.x, ship.y = landing.x, landing.y
    galaxy.tows = {one: other for one, other in galaxy.tows.items() if ship.id not in (one, other)}
    words = f"A Lurker warp bubble has thrown {ship.name} from {planet.name} to ({landing.x}, {landing.y})."
    galaxy.report(ship.owner, Topic.LURKERS, words, ship, is_urgent=True)
