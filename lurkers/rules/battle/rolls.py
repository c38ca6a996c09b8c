"""A battle's dice: three fixed tables that share one cursor, so that a seed decides everything."""

from functools import cache
from typing import NamedTuple, TypeAlias

Table: TypeAlias = tuple[int, ...]
LENGTH = 119
SEEDS = range(1, 111)  # that the host draws from

# fmt: off
D20: Table = (
     9,  8, 11,  8,  5,  5,  9, 10, 15,  2, 10,  4, 14, 18,  1, 14, 15,
    17,  2,  4, 10, 13, 16, 17, 11, 10, 14,  7,  2,  8, 13, 13, 18,  6,
    13, 12,  6, 12,  6, 14,  4,  1, 20, 16, 16,  2,  8, 10, 18,  4, 20,
    16, 17, 15,  6, 19, 16, 14,  2, 15, 11,  6,  9, 17, 15,  4,  3, 12,
    16, 19, 12, 18, 11, 13, 13,  8,  3,  2, 15,  5, 12,  6, 10,  6,  9,
    16, 20, 19, 18, 17, 11,  1,  4, 12,  7, 13, 15,  5,  7, 12,  3,  3,
     7, 14, 10, 18, 13,  3, 16, 14,  4, 13,  9, 14,  2,  9,  7,  4, 15,
)
D100: Table = (
    42, 36, 54, 39, 23, 21, 41, 45, 73,  5, 47, 14, 71, 89,  2, 70, 76,
    83,  5, 16, 50, 64, 78, 87, 53, 47, 66, 33,  5, 37, 63, 61, 88, 29,
    62, 58, 26, 61, 30, 67, 16,  2, 98, 78, 81,  7, 37, 46, 88, 15, 99,
    77, 82, 75, 25, 96, 79, 69,  5, 71, 54, 25, 43, 87, 75, 17, 13, 58,
    78, 96, 57, 87, 52, 63, 64, 36, 14,  5, 73, 23, 58, 29, 48, 27, 43,
    77, 99, 95, 88, 84, 55,  2, 15, 57, 33, 61, 76, 22, 31, 61, 11, 13,
    31, 70, 45, 92, 61, 11, 80, 71, 14, 62, 44, 70,  4, 40, 32, 18, 74,
)
D17: Table = (
     8,  7, 10,  7,  5,  4,  7,  8, 13,  2,  8,  3, 12, 15,  1, 12, 13,
    14,  2,  3,  9, 11, 13, 15,  9,  8, 12,  6,  2,  7, 11, 11, 15,  5,
    11, 10,  5, 11,  6, 12,  3,  1, 17, 14, 14,  2,  7,  8, 15,  3, 17,
    13, 14, 13,  5, 16, 14, 12,  2, 12, 10,  5,  8, 15, 13,  4,  3, 10,
    13, 16, 10, 15,  9, 11, 11,  7,  3,  2, 13,  5, 10,  5,  9,  5,  8,
    13, 17, 16, 15, 14, 10,  1,  3, 10,  6, 11, 13,  4,  6, 11,  3,  3,
     6, 12,  8, 16, 11,  3, 14, 12,  3, 11,  8, 12,  2,  7,  6,  4, 13,
)
# fmt: on


class Run(NamedTuple):
    """One roll for each of a unit's beams, looked up in advance."""

    length: int
    passes: tuple[tuple[int, ...], ...]  # the beams that pass, by where the cursor starts


@cache
def run_of(length: int, table: Table, wanted: range) -> Run:
    def passing(cursor: int) -> tuple[int, ...]:
        return tuple(beam for beam in range(length) if table[(cursor + beam) % LENGTH] in wanted)

    return Run(length, tuple(map(passing, range(LENGTH))))


class Rolls:
    __slots__ = ("_cursor",)

    def __init__(self, seed: int) -> None:
        self._cursor = seed % LENGTH

    def one(self, table: Table) -> int:
        at = self._cursor
        self._cursor = (at + 1) % LENGTH
        return table[at]

    def passing(self, run: Run) -> tuple[int, ...]:
        at = self._cursor
        self._cursor = (at + run.length) % LENGTH
        return run.passes[at]

    def skip(self, count: int) -> None:
        self._cursor = (self._cursor + count) % LENGTH
