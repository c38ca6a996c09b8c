"""Where the planets lie: homeworlds round a ring, each with a like neighbourhood and a like share beyond."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count, repeat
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
_TRIES_A_LIGHT_YEAR = 5  # the search for a place widens as it fails
_ECHO_DRIFT = 45  # enough to hide the symmetry


class Neighbourhood(NamedTuple):
    """All that lies within two jumps of a homeworld."""

    home: Point
    others: list[Point]  # first those within one jump


class Layout(NamedTuple):
    neighbourhoods: list[Neighbourhood]
    wilds: list[list[Point]]  # in sets of one for each homeworld, placed alike
    commons: list[Point]  # those left over, which lie in the middle


def lay_out(planets: int, empires: int, dice: Dice) -> Layout:
    radius = isqrt(planets * _SQUARED_RADIUS_A_PLANET)
    ring = max(radius * 2 // 3, _LEAST_BETWEEN_HOMES * 1000 // (2 * _sine(180 // empires, 1000)))
    sky = _Sky(dice, _homes(empires, ring, dice))
    others = min(_MOST_NEAR + _MOST_FAR, max(4, planets * 2 // (3 * empires) - 1))
    near = min(_MOST_NEAR, others // 2)
    neighbourhoods = [sky.surround(home, near, others - near) for home in sky.homes]
    sets, left_over = divmod(planets - empires * (1 + others), empires)
    commons = [sky.place(CENTRE, LEAST_GAP, sky.is_wild) for _ in range(left_over)]
    return Layout(neighbourhoods, [sky.scatter(max(radius, ring)) for _ in range(sets)], commons)


def _homes(empires: int, ring: int, dice: Dice) -> list[Point]:
    first = _turned(Point(CENTRE.x + ring, CENTRE.y), dice.below(360))
    return [_somewhere(_turned(first, 360 * each // empires), _HOME_DRIFT, dice) for each in range(empires)]


def _turned(place: Point, degrees: int) -> Point:
    """About the centre."""
    x, y = place.x - CENTRE.x, place.y - CENTRE.y
    return Point(
        CENTRE.x + _sine(degrees + 90, x) - _sine(degrees, y),
        CENTRE.y + _sine(degrees, x) + _sine(degrees + 90, y),
    )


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

        inner = [self._claim(home, repeat(JUMP), lambda _: True) for _ in range(near)]
        return Neighbourhood(home, inner + [self._claim(home, repeat(2 * JUMP), is_far) for _ in range(far)])

    def scatter(self, radius: int) -> list[Point]:
        """One planet anywhere, and its echo in each other homeworld's share of the sky."""
        first = self.place(CENTRE, radius, self.is_wild)
        start, empires = self.homes.index(self._nearest_home(first)), len(self.homes)
        echoes = (
            self._echo(_turned(first, 360 * step // empires), self.homes[(start + step) % empires])
            for step in range(1, empires)
        )
        return [first, *echoes]

    def place(self, centre: Point, radius: int, will_do: Callable[[Point], bool]) -> Point:
        return self._claim(centre, (radius + tries // _TRIES_A_LIGHT_YEAR for tries in count()), will_do)

    def _claim(self, centre: Point, radii: Iterable[int], will_do: Callable[[Point], bool]) -> Point:
        tried = (_somewhere(centre, radius, self.dice) for radius in radii)
        place = next(each for each in tried if self._has_room(each) and will_do(each))
        self.planets.add(place)
        return place

    def is_wild(self, place: Point) -> bool:
        return not self._homes_near(place) and (self.planets.reaches(place) or self._strays())

    def _echo(self, near: Point, home: Point) -> Point:
        return self.place(
            near, _ECHO_DRIFT, lambda place: self._nearest_home(place) == home and self.is_wild(place)
        )

    def _nearest_home(self, place: Point) -> Point:
        return min(self.homes, key=lambda home: squared_distance(home, place))

    def _has_room(self, place: Point) -> bool:
        return not any(is_within(LEAST_GAP, place, each) for each in self.planets.near(place))

    def _homes_near(self, place: Point) -> list[Point]:
        return [home for home in self.homes if is_within(2 * JUMP, home, place)]

    def _strays(self) -> bool:
        return self.dice.chance(_STRAY_CHANCE)
