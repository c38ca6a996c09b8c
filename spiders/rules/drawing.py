"""Reads a floor plan drawn as text. seeds/spiders/castles.toml shows how to draw one."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from textwrap import dedent

_SPAN = 4  # characters from one upright wall to the next


class Side(StrEnum):
    WALL = "wall"
    DOOR = "door"
    OPEN = "open"


_UPRIGHT = {"|": Side.WALL, "/": Side.DOOR, " ": Side.OPEN}
_LEVEL = {"---": Side.WALL, "-/-": Side.DOOR, "   ": Side.OPEN}


class BadDrawing(ValueError):
    pass


@dataclass(frozen=True)
class Drawing:
    """Spaces are numbered from 1, along each row from the top left."""

    columns: int
    rows: int
    marks: dict[int, str]
    ways: dict[int, dict[int, Side]]  # from each space to its neighbours, by door or open side

    def side(self, room: int, other: int) -> Side:
        return self.ways[room].get(other, Side.WALL)


def read_drawing(text: str) -> Drawing:
    lines = _lines(text)
    columns, rows = len(lines[0]) // _SPAN, len(lines) // 2
    drawing = Drawing(columns, rows, {}, {room: {} for room in range(1, columns * rows + 1)})
    for room, (row, column) in enumerate(product(range(rows), range(columns)), start=1):
        y, x = 2 * row + 1, _SPAN * column + 1
        drawing.marks[room] = lines[y][x : x + 3].strip()
        if column:
            _join(drawing, room, room - 1, _UPRIGHT.get(lines[y][x - 1]), "west")
        if row:
            _join(drawing, room, room - columns, _LEVEL.get(lines[y - 1][x : x + 3]), "north")
    return drawing


def _lines(text: str) -> list[str]:
    lines = [line.rstrip() for line in dedent(text).splitlines() if line.strip()]
    if len(lines) < 3 or len(lines) % 2 == 0:
        raise BadDrawing("lines of walls and lines of rooms must alternate, with walls first and last")
    outer_wall = "+---" * max(1, len(lines[0]) // _SPAN) + "+"
    for number, line in enumerate(lines, start=1):
        if number in (1, len(lines)) and line != outer_wall:
            raise BadDrawing(f"line {number} must be an unbroken wall, {outer_wall}")
        if len(line) != len(outer_wall):
            raise BadDrawing(f"line {number} has {len(line)} characters, and the first has {len(outer_wall)}")
        if line[0] + line[-1] not in ("||", "++"):
            raise BadDrawing(f"line {number} must begin and end with the outer wall")
    return lines


def _join(drawing: Drawing, room: int, other: int, side: Side | None, direction: str) -> None:
    if side is None:
        raise BadDrawing(f"the {direction} side of space {room} is not a wall, a door or open")
    if side is not Side.WALL:
        drawing.ways[room][other] = drawing.ways[other][room] = side
