"""The units of the rules, which use whole numbers only. Time is counted in ticks."""

from typing import Annotated, TypeAlias

from msgspec import Meta

SECOND = 10  # ticks
SQUARE = 1000  # the side of a square, in points and in distances along the road

Square: TypeAlias = tuple[int, int]  # column and row, from the top left
Point: TypeAlias = tuple[int, int]

Name = Annotated[str, Meta(min_length=1, max_length=32)]
Blurb = Annotated[str, Meta(min_length=1, max_length=240)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
Amount = Annotated[int, Meta(ge=0, le=10_000_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Ticks = Annotated[int, Meta(ge=1, le=6000)]
Reach = Annotated[int, Meta(ge=0, le=40)]
Count = Annotated[int, Meta(ge=1, le=100)]
Level = Annotated[int, Meta(ge=0, le=20)]
Speed = Annotated[int, Meta(ge=10, le=SQUARE // 2)]  # any faster could step over a trap or a leap


def kings_moves(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def nearness(origin: Square, square: Square) -> tuple[int, int, int]:
    """Sorts targets: the nearest by king's move, then the nearest to the bottom left, then the lowest."""
    column, row = square
    return kings_moves(origin, square), column - row, -row


def step_of(distance: int) -> int:
    """Which square of the road that distance along it lies in."""
    return (distance + SQUARE // 2) // SQUARE
