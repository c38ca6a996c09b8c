"""A map, read from its drawing: the road, the ground beside it, and what is near what."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from castle_td.rules.measures import SQUARE, Point, Square, kings_moves, nearness, step_of

ENTRANCE, GATES, STORM_STONE = "S", "G", "*"
LEAP_MARKS = "123456789"
GROUND = {
    **dict.fromkeys("#" + ENTRANCE + LEAP_MARKS, "road"),
    **dict.fromkeys("." + STORM_STONE, "grass"),
    GATES: "gates",
    "C": "castle",
    "T": "trees",
    "~": "water",
    "^": "rocks",
}


class BadPlan(ValueError):
    pass


class Leap(NamedTuple):
    start: int  # squares along the road
    end: int
    over: tuple[Square, ...]


class Terrain:
    def __init__(self, plan: str) -> None:
        rows = plan.split()
        self.marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        if len({len(row) for row in rows}) != 1:
            raise BadPlan("every row must be as long as the first")
        if strays := sorted(set(self.marks.values()) - GROUND.keys()):
            raise BadPlan(f"{strays[0]!r} is not a kind of ground")
        self.width, self.height = len(rows[0]), len(rows)
        self.gates = self._only(GATES)
        self.road = self._walk()
        self.steps = {square: step for step, square in enumerate(self.road)}
        self.end = (len(self.road) - 1) * SQUARE
        self.grass = tuple(square for square, mark in self.marks.items() if GROUND[mark] == "grass")
        self.storm_stones = self._marked(STORM_STONE)
        self.leaps = {leap.start: leap for leap in self._leaps()}
        self.steps_near = cache(self._steps_near)

    def ground(self, square: Square) -> str | None:
        return GROUND.get(self.marks.get(square, ""))

    def square_at(self, distance: int) -> Square:
        return self.road[step_of(distance)]

    def point_at(self, distance: int) -> Point:
        step, beyond = divmod(min(max(distance, 0), self.end), SQUARE)
        (x, y), (next_x, next_y) = self.road[step], self.road[step + bool(beyond)]
        centre = SQUARE // 2
        return x * SQUARE + centre + (next_x - x) * beyond, y * SQUARE + centre + (next_y - y) * beyond

    def _steps_near(self, origin: Square, reach: int, blind: int = 0) -> tuple[int, ...]:
        """The road within reach and no nearer than `blind`, in the order in which targets are chosen."""
        near = [square for square in self.road if blind <= kings_moves(origin, square) <= reach]
        return tuple(self.steps[each] for each in sorted(near, key=lambda each: nearness(origin, each)))

    def _marked(self, wanted: str) -> list[Square]:
        return [square for square, mark in self.marks.items() if mark == wanted]

    def _only(self, mark: str) -> Square:
        if len(found := self._marked(mark)) != 1:
            raise BadPlan(f"there must be exactly one {mark}")
        return found[0]

    def _walk(self) -> tuple[Square, ...]:
        road = [self._only(ENTRANCE)]
        while road[-1] != self.gates:
            x, y = road[-1]
            beside = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
            onward = [each for each in beside if self.ground(each) in ("road", "gates") and each not in road]
            if len(onward) != 1:
                raise BadPlan(f"the road {'forks' if onward else 'stops'} at column {x + 1} of row {y + 1}")
            road += onward
        if any(self.ground(square) == "road" and square not in road for square in self.marks):
            raise BadPlan("some road is not on the way to the gates")
        return tuple(road[:-1])

    def _leaps(self) -> Iterator[Leap]:
        for mark in LEAP_MARKS:
            if not (ends := self._marked(mark)):
                continue
            (left, top), (right, bottom) = ends[0], ends[-1]
            if len(ends) != 2 or (left != right and top != bottom):
                raise BadPlan(f"leap {mark} must have two ends, in one row or one column")
            line = [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
            start, end = sorted(self.steps[each] for each in ends)
            yield Leap(start, end, tuple(line[1:-1]))
