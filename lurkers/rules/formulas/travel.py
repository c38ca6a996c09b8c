"""How far a ship gets in a turn, and on how much fuel."""

from collections.abc import Collection, Iterable
from math import hypot, isqrt
from typing import NamedTuple

from lurkers.rules.formulas.outfit import mass_of
from lurkers.rules.formulas.rounding import half_up, rounded_root
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.entries import Ability, Drive, Hull, Trait
from lurkers.rules.model.grid import Grid
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import Placed, Point, point_of, squared_distance, within_space

TOP_WARP = 9
WELL = 3  # the reach of a planet's pull
JUMP_CODE, JUMP_FUEL, JUMP_REACH = "HYP", 50, 350
_JUMP_SLACK = 10
_CHEAP_BURN = 120  # for a light-year, where the best of engines burns 100


class Flight(NamedTuple):
    """A turn's travel, before mines and warp wells have their say."""

    to: Point
    fuel: int
    is_jump: bool = False
    is_short: bool = False  # of fuel


class Wells:
    def __init__(self, planets: Iterable[Placed]) -> None:
        self._planets = Grid(WELL, planets)

    def settle(self, place: Point, warp: int) -> Point:
        """Where a ship that has come to this place ends up."""
        near = self._planets.near(place) if warp > 1 else ()
        return point_of(min(near, key=lambda each: squared_distance(each, place), default=place))


def top_warp(traits: Collection[Trait], damage: int) -> int:
    return max(0, min(TOP_WARP, (14 if Trait.HARDY in traits else 10) - damage // 10))


def warp_of(content: LurkersContent, ship: Ship) -> int:
    return min(ship.warp, top_warp(content.races[ship.owner].traits, ship.damage))


def best_warp(drive: Drive) -> int:
    cheap = (warp for warp, burn in enumerate(drive.burn, 1) if burn <= _CHEAP_BURN * warp * warp)
    return max(cheap, default=1)


def reach_of(hull: Hull, warp: int) -> int:
    return warp * warp * (2 if Ability.GRAVITONIC in hull.abilities else 1)


def cloak_fuel(hull_mass: int) -> int:
    return max(5, hull_mass // 20)


def is_exact_jump(squared: int) -> bool:
    return (JUMP_REACH - _JUMP_SLACK) ** 2 < squared < (JUMP_REACH + _JUMP_SLACK) ** 2


def stride(dx: int, dy: int, reach: int) -> tuple[int, int]:
    """The offset that is travelled toward a waypoint at this one."""
    return (dx, dy) if dx * dx + dy * dy <= reach * reach else _along(dx, dy, reach)


def fuel_burnt(burn: int, mass: int, distance: int, reach: int) -> int:
    return burn * (mass // 10) * min(distance, reach) // (10_000 * reach)


def fuel_for(content: LurkersContent, ship: Ship, distance: int, towed: int = 0) -> int:
    """In one turn. `towed` is the mass of the ship in tow."""
    if not (warp := warp_of(content, ship)):
        return 0
    burn, mass = content.engine(ship.design.engine).burn[warp - 1], mass_of(content, ship) + towed // 10 * 10
    return fuel_burnt(burn, mass, distance, reach_of(content.hulls[ship.design.hull], warp))


def flight_of(content: LurkersContent, ship: Ship, goal: Placed, towed: int = 0) -> Flight:
    hull, warp = content.hulls[ship.design.hull], warp_of(content, ship)
    dx, dy, squared = goal.x - ship.x, goal.y - ship.y, squared_distance(ship, goal)
    if not (warp and squared):
        return Flight(point_of(ship), 0)
    if can_jump(hull, ship) and not towed:
        dx, dy = (dx, dy) if is_exact_jump(squared) else _along(dx, dy, JUMP_REACH)
        return Flight(within_space(ship.x + dx, ship.y + dy), JUMP_FUEL, is_jump=True)
    dx, dy = stride(dx, dy, reach_of(hull, warp))
    need, have = fuel_for(content, ship, isqrt(squared), towed), ship.goods.fuel
    if need <= have:
        return Flight(Point(ship.x + dx, ship.y + dy), need)
    return Flight(Point(ship.x + int(dx * have / need), ship.y + int(dy * have / need)), have, is_short=True)


def can_jump(hull: Hull, ship: Ship) -> bool:
    return ship.code == JUMP_CODE and Ability.HYPERJUMP in hull.abilities and ship.goods.fuel >= JUMP_FUEL


def has_arrived(flight: Flight, place: Point, goal: Point, wells: Wells, warp: int) -> bool:
    """A jump uses up its waypoint wherever it ends, and so does the well in which a waypoint lies."""
    return flight.is_jump or place in (goal, wells.settle(goal, warp))


def trail(start: Placed, end: Placed) -> list[Point]:
    """Where a ship is after each light-year of the way."""
    dx, dy = end.x - start.x, end.y - start.y
    length = round(hypot(dx, dy))
    return [
        Point(start.x + half_up(dx * step, length), start.y + half_up(dy * step, length))
        for step in range(1, length + 1)
    ]


def _along(dx: int, dy: int, length: int) -> tuple[int, int]:
    longer, shorter = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
    first = rounded_root((length * longer) ** 2, dx * dx + dy * dy)
    second = half_up(first * shorter, longer)
    x, y = (first, second) if abs(dx) > abs(dy) else (second, first)
    return (x if dx > 0 else -x), (y if dy > 0 else -y)
