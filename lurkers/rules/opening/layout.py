"""Where the planets lie: homeworlds round a ring, each with a like neighbourhood, and the wilds between."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from math import isqrt
from typing import NamedTuple

from lurkers.rules.model.grid import Grid
from lurkers.rules.model.space import EDGE_OF_SPACE, Point, is_within, squared_distance
from portal.kit.dice import Dice

JUMP = 81  # a turn at warp 9
LEAST_GAP = 36  # between planets, so that their names can be read
CENTRE = Point(EDGE_OF_SPACE // 2, EDGE_OF_SPACE // 2)
_SQUARED_RADIUS_A_PLANET = 2546  # 500 planets to a square of 2,000 ly
_LEAST_BETWEEN_HOMES = 300
_HOME_DRIFT = 20  # off the ring, so that one homeworld does not pinpoint the others
_MOST_NEAR, _MOST_FAR = 3, 6
_STRAY_CHANCE = 6  # that a place more than a jump from every planet will do
_TRIES_A_LIGHT_YEAR = 20  # a cluster that has no room left grows


class Neighbourhood(NamedTuple):
    """All that lies within two jumps of a homeworld."""

    home: Point
    others: list[Point]  # first those within one jump


class Layout(NamedTuple):
    neighbourhoods: list[Neighbourhood]
    wilds: list[Point]


def lay_out(planets: int, empires: int, dice: Dice) -> Layout:
    radius = isqrt(planets * _SQUARED_RADIUS_A_PLANET)
    ring = max(radius * 2 // 3, _LEAST_BETWEEN_HOMES * 1000 // (2 * _sine(180 // empires, 1000)))
    sky = _Sky(dice, _homes(empires, ring, dice))
    others = min(_MOST_NEAR + _MOST_FAR, max(4, planets * 2 // (3 * empires) - 1))
    near = min(_MOST_NEAR, others // 2)
    neighbourhoods = [sky.surround(home, near, others - near) for home in sky.homes]
    return Layout(neighbourhoods, sky.scatter(planets - empires * (1 + others), max(radius, ring)))


def _homes(empires: int, ring: int, dice: Dice) -> list[Point]:
    first = dice.below(360)
    bearings = [first + 360 * each // empires for each in range(empires)]
    places = [Point(CENTRE.x + _sine(each + 90, ring), CENTRE.y + _sine(each, ring)) for each in bearings]
    return [_somewhere(place, _HOME_DRIFT, dice) for place in places]


def _sine(degrees: int, scale: int) -> int:
    """By Bhaskara's approximation, which comes out the same on every machine."""
    half_turns, angle = divmod(degrees, 180)
    product = angle * (180 - angle)
    size = scale * 4 * product // (40_500 - product)
    return -size if half_turns % 2 else size


def _somewhere(centre: Point, radius: int, dice: Dice) -> Point:
    while True:
        place = Point(centre.x + dice.between(-radius, radius), centre.y + dice.between(-radius, radius))
        if is_within(radius, centre, place):
            return place


@dataclass
class _Sky:
    dice: Dice
    homes: list[Point]
    planets: Grid[Point] = field(init=False)

    def __post_init__(self) -> None:
        self.planets = Grid(JUMP, self.homes)

    def surround(self, home: Point, near: int, far: int) -> Neighbourhood:
        def is_far(place: Point) -> bool:
            is_linked = any(is_within(JUMP, place, each) for each in inner) or self._strays()
            return is_linked and not is_within(JUMP, place, home) and self._homes_near(place) == [home]

        inner = [self._place(home, JUMP, lambda _: True) for _ in range(near)]
        return Neighbourhood(home, inner + [self._place(home, 2 * JUMP, is_far) for _ in range(far)])

    def scatter(self, planets: int, radius: int) -> list[Point]:
        """As many lie nearest to one homeworld as to another, give or take one."""
        owed = dict.fromkeys(self.homes, planets // len(self.homes))
        wilds: list[Point] = []
        misses = 0
        while len(wilds) < planets:
            place = _somewhere(CENTRE, radius + misses // _TRIES_A_LIGHT_YEAR, self.dice)
            home = min(self.homes, key=lambda each: squared_distance(each, place))
            is_due = owed[home] > 0 or owed[home] == max(owed.values()) == 0
            misses += 1
            if is_due and self._is_wild(place):
                self.planets.add(place)
                wilds.append(place)
                owed[home] -= 1
                misses = 0
        return wilds

    def _place(self, centre: Point, radius: int, will_do: Callable[[Point], bool]) -> Point:
        tried = (_somewhere(centre, radius, self.dice) for _ in count())
        place = next(each for each in tried if self._has_room(each) and will_do(each))
        self.planets.add(place)
        return place

    def _is_wild(self, place: Point) -> bool:
        is_free = not self._homes_near(place) and self._has_room(place)
        return is_free and (self.planets.reaches(place) or self._strays())

    def _has_room(self, place: Point) -> bool:
        return not any(is_within(LEAST_GAP, place, each) for each in self.planets.near(place))

    def _homes_near(self, place: Point) -> list[Point]:
        return [home for home in self.homes if is_within(2 * JUMP, home, place)]

    def _strays(self) -> bool:
        return self.dice.chance(_STRAY_CHANCE)
