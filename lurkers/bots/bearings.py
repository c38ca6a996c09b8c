"""Distances, as a navigator reckons them."""

from collections.abc import Iterable
from math import sqrt
from typing import TypeVar

from lurkers.rules.model.space import Placed, squared_distance

P = TypeVar("P", bound=Placed)


def distance(here: Placed, there: Placed) -> float:
    return sqrt((here.x - there.x) ** 2 + (here.y - there.y) ** 2)


def is_at(here: Placed, there: Placed) -> bool:
    return here.x == there.x and here.y == there.y


def nearest(places: Iterable[P], here: Placed) -> P | None:
    return min(places, key=lambda place: squared_distance(here, place), default=None)


def closest(count: int, places: Iterable[P], here: Placed) -> list[P]:
    x, y = here.x, here.y
    return sorted(places, key=lambda place: (place.x - x) ** 2 + (place.y - y) ** 2)[:count]


def passes_within(reach: int, centre: Placed, start: Placed, end: Placed) -> bool:
    across, up = end.x - start.x, end.y - start.y
    to_x, to_y = centre.x - start.x, centre.y - start.y
    along = min(1.0, max(0.0, (to_x * across + to_y * up) / (squared_distance(start, end) or 1)))
    off_x, off_y = to_x - along * across, to_y - along * up
    return off_x * off_x + off_y * off_y <= reach * reach
