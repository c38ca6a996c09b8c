"""Headings and distances, in whole numbers, so that every machine agrees on them."""

from collections.abc import Iterable
from math import isqrt
from typing import NamedTuple, TypeVar

from lurkers.rules.model.space import Placed, Point, squared_distance, within_space
from portal.kit.dice import Dice

T = TypeVar("T", bound=Placed)
_FINENESS = 1000


class Heading(NamedTuple):
    """Its length is of no account, but is never 0."""

    x: int
    y: int


def heading_to(here: Placed, there: Placed) -> Heading:
    return Heading(there.x - here.x, there.y - here.y)


def random_heading(dice: Dice) -> Heading:
    while True:
        x, y = (dice.between(-_FINENESS, _FINENESS) for _ in range(2))
        if 0 < x * x + y * y <= _FINENESS**2:
            return Heading(x, y)


def along(start: Placed, heading: Heading, distance: int) -> Point:
    """Never farther than that, and short of it by less than 2 ly unless space ends first."""
    length = heading.x**2 + heading.y**2

    def moved(origin: int, part: int) -> int:
        step = isqrt((part * distance) ** 2 // length)
        return origin + (step if part > 0 else -step)

    return within_space(moved(start.x, heading.x), moved(start.y, heading.y))


def passes_within(reach: int, place: Placed, start: Placed, end: Placed) -> bool:
    """Whether the straight line from start to end comes so near to the place."""
    way, aside, length = heading_to(start, end), heading_to(start, place), squared_distance(start, end)
    if 0 < way.x * aside.x + way.y * aside.y < length:
        return (way.x * aside.y - way.y * aside.x) ** 2 <= reach**2 * length
    return min(squared_distance(place, start), squared_distance(place, end)) <= reach**2


def by_distance(things: Iterable[T], place: Placed) -> list[T]:
    return sorted(things, key=lambda thing: squared_distance(thing, place))
