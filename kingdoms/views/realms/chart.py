"""Lays out the map of the net, with one lord's Agents, armies and orders on it."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from kingdoms.rules.atlas import Atlas
from kingdoms.rules.estate import MOST_SOLDIERS, Agency, Invasion
from kingdoms.rules.lord import Lord
from kingdoms.rules.realms import goods
from kingdoms.rules.realms.packets import Army, Dispatch
from portal.api import InFlight, now

WIDTH = 600
MARGIN_X, MARGIN_ABOVE, MARGIN_BELOW = 110, 34, 78
MOST_FULLY_DRAWN = 7  # with more realms than this, only the roads from home are drawn
ARMY_ALONG, COURIER_ALONG = 0.58, 0.36


class Point(NamedTuple):
    x: int
    y: int

    def toward(self, other: "Point", share: float) -> "Point":
        return Point(round(self.x + (other.x - self.x) * share), round(self.y + (other.y - self.y) * share))


class Site(NamedTuple):
    at: Point
    id: str
    name: str
    is_home: bool
    agent: Agency | None


class Expedition(NamedTuple):
    invasion: Invasion
    via: str  # the realm of the Agent whose army it is
    agent: Agency | None
    realm_name: str
    days: int | None  # until it marches; None once it has

    @property
    def is_all(self) -> bool:
        return self.invasion.soldiers == MOST_SOLDIERS

    @property
    def moment(self) -> datetime:
        return datetime.fromtimestamp(self.invasion.leaves_at, UTC)


class Errand(NamedTuple):
    what: str
    cargo: str
    realm_id: str
    realm_name: str
    sent_at: datetime
    due_at: datetime | None  # if the couriers are still holding it


class Mark(NamedTuple):
    start: Point
    end: Point
    at: Point
    kind: str
    number: int


@dataclass
class Chart:
    lord: Lord
    atlas: Atlas
    on_the_road: Sequence[InFlight]
    delay: timedelta
    width = WIDTH

    @cached_property
    def _realms(self) -> list[str]:
        return [self.atlas.here, *filter(self.atlas.is_open, self.atlas.realms)]

    @property
    def height(self) -> int:
        count = len(self._realms)
        return 150 if count == 2 else max(300, 62 * count)

    @cached_property
    def _points(self) -> dict[str, Point]:
        """On an ellipse, home first, stretched to fill the picture."""
        first = math.pi if len(self._realms) == 2 else -math.pi / 2
        angles = [first + 2 * math.pi * n / len(self._realms) for n in range(len(self._realms))]
        xs = _spread([math.cos(angle) for angle in angles], MARGIN_X, WIDTH - MARGIN_X)
        ys = _spread([math.sin(angle) for angle in angles], MARGIN_ABOVE, self.height - MARGIN_BELOW)
        return dict(zip(self._realms, map(Point, xs, ys), strict=True))

    @property
    def sites(self) -> list[Site]:
        return [
            Site(
                at, realm, self.atlas.bare_name(realm), realm == self.atlas.here, self.lord.agents.get(realm)
            )
            for realm, at in self._points.items()
        ]

    @property
    def roads(self) -> list[tuple[Point, Point]]:
        home, *others = points = list(self._points.values())
        return (
            list(combinations(points, 2))
            if len(points) <= MOST_FULLY_DRAWN
            else [(home, at) for at in others]
        )

    @cached_property
    def expeditions(self) -> list[Expedition]:
        estates = {"": self.lord.estate}
        estates |= {via: each.statement.estate for via, each in self.lord.agents.items() if each.statement}
        found = [
            Expedition(invasion, via, self.lord.agents.get(via), self.atlas.bare_name(invasion.realm), days)
            for via, estate in estates.items()
            for invasion, days in (
                *((each, None) for each in estate.campaigns),
                *((each, self._days_until(each)) for each in estate.plans),
            )
        ]
        return sorted(found, key=lambda each: each.invasion.leaves_at)

    @cached_property
    def errands(self) -> list[Errand]:
        """An army has a line of its own."""
        return [
            Errand(
                body.what,
                goods.describe(body.cargo) if goods.tally(body.cargo) else "",
                realm,
                self.atlas.bare_name(realm),
                sent_at,
                sent_at + self.delay if sent_at + self.delay > now() else None,
            )
            for realm, sent_at, body in self.on_the_road
            if isinstance(body, Dispatch) and not isinstance(body, Army)
        ]

    @property
    def marks(self) -> list[Mark]:
        here = self.atlas.here
        counts = Counter((here, errand.realm_id, "courier") for errand in self.errands)
        counts.update(
            (each.via or here, each.invasion.realm, "army" if each.days is None else "planned")
            for each in self.expeditions
        )
        marks = []
        for (origin, realm, kind), count in counts.items():
            is_hidden = kind == "planned" and (origin, realm, "army") in counts
            if origin in self._points and realm in self._points and not is_hidden:
                start, end = self._points[origin], self._points[realm]
                at = start.toward(end, COURIER_ALONG if kind == "courier" else ARMY_ALONG)
                marks.append(Mark(start, end, at, kind, count))
        return marks

    def _days_until(self, plan: Invasion) -> int:
        return self.atlas.days_until(min(plan.leaves_at, self.atlas.dawn_in(99)))


def _spread(values: Sequence[float], low: int, high: int) -> list[int]:
    least, reach = min(values), max(values) - min(values)
    if reach < 0.01:
        return [(low + high) // 2] * len(values)
    return [round(low + (high - low) * (value - least) / reach) for value in values]
