"""A castle's floor plan, with the tables that are worked out from it."""

from collections.abc import Mapping
from functools import cached_property

from spiders.rules.drawing import BadDrawing, read_drawing
from spiders.rules.entries import LABORATORY, Range, Room
from spiders.rules.sight import area_of, in_sight


class Plan:
    """Every table is by room number."""

    def __init__(self, text: str, rooms: Mapping[str, Room]) -> None:
        self.drawing = read_drawing(text)
        by_mark = {room.mark: slug for slug, room in rooms.items()}
        for number, mark in self.drawing.marks.items():
            if mark not in by_mark:
                raise BadDrawing(f"space {number} is marked {mark!r}, and no room has that mark")
        self.slugs = {number: by_mark[mark] for number, mark in self.drawing.marks.items()}
        self.rooms = {number: rooms[slug] for number, slug in self.slugs.items()}
        self.capacity = {number: room.capacity for number, room in self.rooms.items()}
        self.neighbours = {number: sorted(ways) for number, ways in self.drawing.ways.items()}

    @cached_property
    def areas(self) -> dict[int, list[int]]:
        return {room: area_of(self.drawing, room) for room in self.rooms}

    @cached_property
    def ranges(self) -> dict[Range, dict[int, list[int]]]:
        """The rooms at which a weapon can be aimed, while none is full."""
        near = {room: [room, *others] for room, others in self.neighbours.items()}
        return {
            Range.SAME: {room: [room] for room in self.rooms},
            Range.ADJACENT: near,
            Range.SIGHT: {room: in_sight(self.drawing, room) for room in self.rooms},
            Range.AREA: near,
        }

    @cached_property
    def distances(self) -> dict[int, dict[int, int]]:
        return {room: self.distances_from(room) for room in self.rooms}

    def distances_from(self, start: int) -> dict[int, int]:
        """Steps through an empty castle, nearest first."""
        steps, queue = {start: 0}, [start]
        for room in queue:
            for other in self.neighbours[room]:
                if other not in steps:
                    steps[other] = steps[room] + 1
                    queue.append(other)
        return steps

    def numbers_of(self, *slugs: str) -> list[int]:
        return [number for number, slug in self.slugs.items() if slug in slugs]

    def nest(self, size: int) -> list[int]:
        """The laboratory and the rooms nearest to it."""
        return list(self.distances_from(self.numbers_of(LABORATORY)[0]))[:size]
