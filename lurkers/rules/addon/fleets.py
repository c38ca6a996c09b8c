"""Fleets: how they appear, divide, rearm and draw up for battle."""

from lurkers.rules.addon.bearings import Heading, along, random_heading
from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.judgement import best_order, strongest_first
from lurkers.rules.addon.jumps import jump_toward, prowl
from lurkers.rules.addon.ships import build_ship, most_ammo
from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.model.menace import LURKER, Fleet
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import Placed, Point, point_of, squared_distance

REST = (1, 2)  # turns, to rearm
APPROACHES = 36  # that they consider as they arrive
_LAST_CODE = 999


def appear(horde: Horde, place: Placed, victim: str | None = None) -> None:
    horde.menace.fleets = [fleet := Fleet(at=point_of(place), ships={}, victim=victim)]
    for _ in range(horde.settings.ships):
        build_ship(horde, fleet)


def approach_to(horde: Horde, victim: str) -> Point:
    """At the set distance from the victim's nearest planet, and as far as may be from everybody else's."""
    own = horde.colonies(victim)
    others = [planet for planet in horde.galaxy.colonies if planet.owner != victim]
    places = [_beyond(own, random_heading(horde.dice), horde.settings.distance) for _ in range(APPROACHES)]
    return max(places, key=lambda place: min((squared_distance(place, each) for each in others), default=0))


def _beyond(planets: list[Planet], heading: Heading, distance: int) -> Point:
    outermost = max(planets, key=lambda planet: planet.x * heading.x + planet.y * heading.y)
    return along(outermost, heading, distance)


def divide(horde: Horde) -> None:
    """The halves are alike in strength, and the new one has no task yet."""
    fleets = horde.menace.fleets
    while full := next((each for each in fleets if len(each.ships) >= horde.settings.split_at), None):
        leaving = strongest_first(horde, full)[1::2]
        fleets.append(Fleet(at=full.at, ships={ship.id: full.ships.pop(ship.id) for ship in leaving}))


def rearms(horde: Horde, fleet: Fleet) -> bool:
    """Whether it spends this turn wandering in open space, which it then has done."""
    if not fleet.rest and _is_low(horde, fleet):
        fleet.rest = horde.dice.between(*REST)
    if is_resting := fleet.rest > 0:
        fleet.rest -= 1
        prowl(horde, fleet)
    return is_resting


def _is_low(horde: Horde, fleet: Fleet) -> bool:
    ships, settings = horde.ships(fleet), horde.settings
    aboard, most = sum(ship.ammo for ship in ships), sum(most_ammo(horde, ship) for ship in ships)
    return settings.restock > 0 and 100 * aboard < settings.rearm_below * most


def advance(horde: Horde, fleet: Fleet) -> None:
    if fleet.target:
        jump_toward(horde, fleet, horde.planets[fleet.target])
    else:
        prowl(horde, fleet)


def draw_up(horde: Horde) -> None:
    """Their codes give the battle order. Each is one that nobody else has, since a match would mean peace."""
    galaxy = horde.galaxy
    taken = {each.code for each in galaxy.colonies} | {
        each.code for each in galaxy.ships if each.owner != LURKER
    }
    free = (code for number in range(1, _LAST_CODE + 1) if (code := f"{number:03}") not in taken)
    for fleet in horde.menace.fleets:
        for ship in best_order(horde, fleet):
            ship.code, ship.mission = next(free, UNSET), Mission.NONE if horde.menace.offer else Mission.KILL
