"""The entries of seeds/lurkers/starts.toml."""

from typing import Annotated

from msgspec import Meta

from lurkers.rules.model.entries import Level
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.planet import Tech
from lurkers.rules.model.ship import Design
from portal.kit.content import Entry

Count = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Home(Entry, frozen=True):
    goods: Goods
    ground: Goods
    density: Goods
    mines: Count
    factories: Count
    posts: Count


class HomeBase(Entry, frozen=True):
    tech: dict[Tech, Level]
    defence: Annotated[int, Meta(ge=0, le=200)]
    fighters: Annotated[int, Meta(ge=0, le=60)]


class FirstShip(Entry, frozen=True):
    design: Design
    fuel: Count


class Wilds(Entry, frozen=True):
    """A pair is the least and the most."""

    surface: tuple[Count, Count]
    ground: tuple[Count, Count]
    lode_chance: Percent
    lode: tuple[Count, Count]
    density: tuple[Percent, Percent]
    native_chance: Percent
    native_clans: tuple[Positive, Positive]


class Start(Entry, frozen=True):
    home: Home
    base: HomeBase
    ships: Annotated[tuple[FirstShip, ...], Meta(max_length=20)]
    wilds: Wilds
