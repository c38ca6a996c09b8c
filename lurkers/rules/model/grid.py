"""Finds what lies near a place without measuring the distance to everything."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from lurkers.rules.model.space import Placed, is_within

T = TypeVar("T", bound=Placed)
_STEPS = (0, -1, 1)


class Grid(Generic[T]):
    def __init__(self, reach: int, things: Iterable[T] = ()) -> None:
        self._reach = reach
        self._cells: dict[tuple[int, int], list[T]] = defaultdict(list)
        for thing in things:
            self.add(thing)

    def add(self, thing: T) -> None:
        self._cells[thing.x // self._reach, thing.y // self._reach].append(thing)

    def near(self, place: Placed) -> Iterator[T]:
        reach = self._reach
        column, row = place.x // reach, place.y // reach
        for across in _STEPS:
            for down in _STEPS:
                cell = self._cells.get((column + across, row + down), ())
                yield from (thing for thing in cell if is_within(reach, thing, place))

    def reaches(self, place: Placed) -> bool:
        return next(self.near(place), None) is not None
