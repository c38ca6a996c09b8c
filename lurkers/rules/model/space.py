"""Places, in light-years."""

from collections.abc import Iterable
from typing import Annotated, Protocol

from msgspec import Meta, Struct

EDGE_OF_SPACE = 4000  # a cluster lies round the middle of this square
Coordinate = Annotated[int, Meta(ge=0, le=EDGE_OF_SPACE)]


class Point(Struct, frozen=True, forbid_unknown_fields=True):
    x: Coordinate
    y: Coordinate


class Placed(Protocol):
    @property
    def x(self) -> int: ...

    @property
    def y(self) -> int: ...


class _Body(Placed, Protocol):
    @property
    def id(self) -> int: ...


class Orbits:
    """Which planet lies at a place, whoever holds it."""

    def __init__(self, planets: Iterable[_Body]) -> None:
        self._ids = {(each.x, each.y): each.id for each in planets}

    def at(self, place: Placed) -> int | None:
        return self._ids.get((place.x, place.y))


def point_of(thing: Placed) -> Point:
    return Point(thing.x, thing.y)


def squared_distance(here: Placed, there: Placed) -> int:
    return (here.x - there.x) ** 2 + (here.y - there.y) ** 2


def is_within(reach: int, here: Placed, there: Placed) -> bool:
    return squared_distance(here, there) <= reach * reach


def within_space(x: int, y: int) -> Point:
    return Point(min(max(x, 0), EDGE_OF_SPACE), min(max(y, 0), EDGE_OF_SPACE))
