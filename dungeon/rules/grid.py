"""Squares, sides and the drawings of tiles.

x grows to the east and y to the south. The tile at place (column, row) covers the squares from
(11 * column, 7 * row), and the entrance lies at place (0, 0). Tiles meet at the middles of their sides.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, TypeAlias

from msgspec import Meta

WIDTH, HEIGHT = 11, 7

Coordinate = Annotated[int, Meta(ge=-2000, le=2000)]
Square: TypeAlias = tuple[Coordinate, Coordinate]
Place: TypeAlias = tuple[Coordinate, Coordinate]


class Side(StrEnum):
    """In the order that settles ties between paths."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


class Mark(StrEnum):
    """What a character of a drawing stands for."""

    WALL = "#"
    PILLAR = "O"
    WATER = "~"
    FLOOR = "."
    RUBBLE = ","
    GATE = "G"
    DOOR = "+"
    CRATE = "c"
    BARREL = "b"
    TOMB = "T"
    CHEST = "$"
    CAMPFIRE = "*"
    TRAP = "^"
    GOBLIN = "g"
    ENEMY = "e"


WALKABLE = frozenset({Mark.FLOOR, Mark.RUBBLE, Mark.GATE, Mark.TRAP, Mark.GOBLIN, Mark.ENEMY})
STEPS = {Side.NORTH: (0, -1), Side.EAST: (1, 0), Side.SOUTH: (0, 1), Side.WEST: (-1, 0)}
SIDE_OF_STEP = {step: side for side, step in STEPS.items()}
MIDDLES = {Side.NORTH: (5, 0), Side.EAST: (10, 3), Side.SOUTH: (5, 6), Side.WEST: (0, 3)}


def beyond(square: Square, side: Side) -> Square:
    """The next square, or the next place."""
    dx, dy = STEPS[side]
    return square[0] + dx, square[1] + dy


def around(square: Square) -> tuple[Square, ...]:
    x, y = square
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def distance(one: Square, other: Square) -> int:
    """In steps, if there were no walls."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def adjacent(one: Square, other: Square) -> bool:
    return distance(one, other) == 1


def place_of(square: Square) -> Place:
    return square[0] // WIDTH, square[1] // HEIGHT


def middle(place: Place, side: Side) -> Square:
    x, y = MIDDLES[side]
    return place[0] * WIDTH + x, place[1] * HEIGHT + y


@lru_cache(maxsize=2048)
def marks_of(drawing: str, place: Place = (0, 0), turned: bool = False) -> dict[Square, Mark]:
    """All but the walls, in reading order. The result is shared, and not to be changed."""
    rows = (drawing[::-1] if turned else drawing).split()
    return {
        (place[0] * WIDTH + x, place[1] * HEIGHT + y): Mark(mark)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark != Mark.WALL
    }


def spread(
    start: Square, onward: Callable[[Square], Iterable[Square]], until: Square | None = None
) -> dict[Square, Square]:
    """Every square that can be reached, nearest first, with the square before it on the way there."""
    before, frontier = {start: start}, [start]
    for square in frontier:
        if square == until:
            break
        for step in onward(square):
            if step not in before:
                before[step] = square
                frontier.append(step)
    return before


def path_to(goal: Square, before: dict[Square, Square]) -> list[Square]:
    """The steps from the start of a `spread`, which is not among them."""
    path = []
    while before[goal] != goal:
        path.append(goal)
        goal = before[goal]
    return path[::-1]
