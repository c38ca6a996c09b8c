"""Bars for the dashboard's charts, one column a day, in a frame 100 high."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

_HEIGHT = 100
_COLUMN = 10


class Slice(NamedTuple):
    label: str
    accent: str
    players: int


class Bar(NamedTuple):
    x: int
    y: float
    height: float
    accent: str
    words: str


class Chart(NamedTuple):
    title: str
    most: int
    today: int
    width: int
    bars: list[Bar]


def chart_of(title: str, days: Sequence[tuple[date, Sequence[Slice]]]) -> Chart:
    totals = [sum(each.players for each in slices) for _, slices in days]
    scale = _HEIGHT / max(1, *totals)
    bars = [bar for column, day in enumerate(days) for bar in _stack(column * _COLUMN, *day, scale)]
    return Chart(title, max(totals), totals[-1], len(days) * _COLUMN, bars)


def _stack(x: int, day: date, slices: Sequence[Slice], scale: float) -> Iterator[Bar]:
    top = float(_HEIGHT)
    for label, accent, count in slices:
        if count:
            top -= count * scale
            yield Bar(x, round(top, 2), round(count * scale, 2), accent, f"{day}: {label}, {count:,}")
