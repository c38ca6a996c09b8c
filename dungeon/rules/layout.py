"""The ground that the laid tiles make, worked out once for each arrangement."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from dungeon.rules.cards import Feature
from dungeon.rules.content import DungeonContent
from dungeon.rules.drawings import FEATURE_OF
from dungeon.rules.grid import (
    WALKABLE,
    Mark,
    Place,
    Side,
    Square,
    around,
    beyond,
    marks_of,
    middle,
    path_to,
    spread,
)
from dungeon.rules.state import Hall, Mine


class Fixture(NamedTuple):
    feature: Feature
    squares: tuple[Square, ...]  # two for a tomb; the first stands for it


class Edge(NamedTuple):
    at: Square
    place: Place  # that it faces
    side: Side


@dataclass(frozen=True)
class Layout:
    marks: dict[Square, Mark]
    fixtures: dict[Square, Fixture]  # by each of their squares
    gates: list[Square]  # the original one first
    links: dict[Square, tuple[Square, ...]]  # the floor joined to the original gate, and the steps from each
    edges: list[Edge]  # openings that face an empty place
    outside: set[Place]  # faced by a gate, so never to be covered

    def route(self, start: Square, goal: Square) -> list[Square]:
        """The shortest, whoever stands in it. Both squares are among the links."""
        return path_to(goal, spread(start, self.links.__getitem__, until=goal))


def layout_of(content: DungeonContent, mine: Mine) -> Layout:
    return _layout(tuple((content.tiles[hall.tile].drawing, hall) for hall in mine.halls), tuple(mine.spent))


def sides_with(mark: Mark, drawing: str, hall: Hall) -> list[Side]:
    marks = marks_of(drawing, hall.place, hall.turned)
    return [side for side in Side if marks.get(middle(hall.place, side)) is mark]


@lru_cache(maxsize=128)
def _layout(halls: tuple[tuple[str, Hall], ...], spent: tuple[Square, ...]) -> Layout:
    marks: dict[Square, Mark] = {}
    for drawing, hall in halls:
        marks |= marks_of(drawing, hall.place, hall.turned)
    gates, laid = _edges(halls, Mark.GATE), {hall.place for _, hall in halls}
    return Layout(
        marks=marks,
        fixtures={at: _fixture(marks, at) for at, mark in marks.items() if mark in FEATURE_OF},
        gates=[gate.at for gate in gates],
        links=_links(marks, spent, gates[0].at),
        edges=[edge for edge in _edges(halls, Mark.FLOOR) if edge.place not in laid],
        outside={gate.place for gate in gates},
    )


def _edges(halls: tuple[tuple[str, Hall], ...], mark: Mark) -> list[Edge]:
    return [
        Edge(middle(hall.place, side), beyond(hall.place, side), side)
        for drawing, hall in halls
        for side in sides_with(mark, drawing, hall)
    ]


def _fixture(marks: dict[Square, Mark], at: Square) -> Fixture:
    other_half = [each for each in around(at) if marks[at] is marks.get(each) is Mark.TOMB]
    return Fixture(FEATURE_OF[marks[at]], tuple(sorted([at, *other_half])))


def _links(
    marks: dict[Square, Mark], spent: tuple[Square, ...], gate: Square
) -> dict[Square, tuple[Square, ...]]:
    floor = {at for at, mark in marks.items() if mark in WALKABLE}
    floor.update(at for at in spent if marks.get(at) is Mark.DOOR)
    steps = {at: tuple(filter(floor.__contains__, around(at))) for at in floor}
    return {at: steps[at] for at in spread(gate, steps.__getitem__)}
