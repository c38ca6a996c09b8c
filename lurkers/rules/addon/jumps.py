"""How fleets move: before anything else does, and through no space that a mine could lie in."""

from math import isqrt

from lurkers.rules.addon.bearings import along, heading_to, random_heading
from lurkers.rules.addon.horde import Horde
from lurkers.rules.model.menace import JUMP, Fleet
from lurkers.rules.model.space import Placed, Point, is_within, point_of, squared_distance

FEINTS = 12  # headings that it tries before it takes the straight one
PROWL = 30  # the least that a fleet moves while it waits


def jump_toward(horde: Horde, fleet: Fleet, goal: Placed) -> None:
    _move(
        horde, fleet, point_of(goal) if is_within(JUMP, fleet.at, goal) else _waypoint(horde, fleet.at, goal)
    )


def prowl(horde: Horde, fleet: Fleet) -> None:
    """To somewhere in open space."""
    while True:
        place = along(fleet.at, random_heading(horde.dice), horde.dice.between(PROWL, JUMP))
        if not horde.galaxy.planet_at(place):
            _move(horde, fleet, place)
            return


def _waypoint(horde: Horde, here: Point, goal: Placed) -> Point:
    """Off the straight line if that costs no turn, so that their heading does not give the goal away."""
    jumps_left = isqrt(squared_distance(here, goal) - 1) // JUMP  # after this one
    for _ in range(FEINTS):
        place = along(here, random_heading(horde.dice), JUMP)
        is_as_quick = is_within(jumps_left * JUMP, place, goal)
        if is_as_quick and not horde.galaxy.planet_at(place):
            return place
    straight = (along(here, heading_to(here, goal), distance) for distance in range(JUMP, 0, -1))
    return next((place for place in straight if not horde.galaxy.planet_at(place)), here)


def _move(horde: Horde, fleet: Fleet, place: Point) -> None:
    for ship in horde.ships(fleet):
        ship.x, ship.y, ship.last_move = place.x, place.y, (place.x - ship.x, place.y - ship.y)
    fleet.at = place
