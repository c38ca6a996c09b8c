"""Ships, their standing orders, and the minefields that they lay."""

from copy import copy
from enum import StrEnum
from math import isqrt
from typing import Annotated, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.space import Point

MOST_SHIPS = 500  # that bases will build, in the whole cluster
WIDEST_FIELD = 150
Kind = Annotated[int, Meta(ge=0, le=10)]


class Design(Struct, frozen=True, forbid_unknown_fields=True):
    """A weapon's type is 0 where there is none."""

    hull: str
    engine: Annotated[int, Meta(ge=1, le=9)]
    beam_type: Kind = 0
    beams: Kind = 0
    torp_type: Kind = 0
    tubes: Kind = 0


class Mission(StrEnum):
    NONE = "none"
    KILL = "kill"
    SENSOR_SWEEP = "sensor-sweep"
    MINE_SWEEP = "mine-sweep"
    LAY_MINES = "lay-mines"
    LAY_WEBS = "lay-webs"
    CLOAK = "cloak"
    TOW = "tow"
    INTERCEPT = "intercept"
    COLONISE = "colonise"  # the ship is dismantled
    GATHER_FUEL = "gather-fuel"
    GATHER_TRI = "gather-tri"
    GATHER_DUR = "gather-dur"
    GATHER_MOL = "gather-mol"
    GATHER_SUPPLIES = "gather-supplies"


class Stop(Struct, frozen=True, forbid_unknown_fields=True):
    planet: int
    unload: Annotated[tuple[Good, ...], Meta(max_length=7)] = ()  # all that is aboard of each
    load: Goods = field(default_factory=Goods)  # until this much is aboard


class Route(Struct):
    """It repeats until it is cancelled."""

    stops: list[Stop]
    next: int = 0


class Gift(Struct):
    ship: int
    goods: Goods


class Ship(Struct, kw_only=True):
    id: int
    name: str
    owner: str
    design: Design
    x: int
    y: int
    crew: int
    damage: int = 0
    goods: Goods = field(default_factory=Goods)
    ammo: int = 0  # torpedoes or fighters
    is_cloaked: bool = False
    is_elusive: bool = False  # the host never moves it; mines, webs, towing and surrender pass it by
    last_move: tuple[int, int] = (0, 0)  # which is all that others know of its heading

    warp: int = 0
    waypoints: list[Point] = []
    route: Route | None = None
    mission: Mission = Mission.NONE
    target: int | None = None  # the ship to tow or intercept
    enemy: str | None = None
    code: str = "000"
    # Out of the holds already, for the host to hand to a planet or ship that is not the owner's
    drop: Goods | None = None
    gift: Gift | None = None

    def copy(self) -> Self:
        """One on which orders and turns can be tried."""
        gift = self.gift and Gift(self.gift.ship, copy(self.gift.goods))
        parts = {name: copy(getattr(self, name)) for name in ("goods", "waypoints", "route", "drop")}
        return replace(self, gift=gift, **parts)


class Minefield(Struct, kw_only=True):
    id: int
    owner: str
    x: int
    y: int
    units: int
    is_web: bool = False

    @property
    def radius(self) -> int:
        return radius_of(self.units)


def radius_of(units: int) -> int:
    return min(WIDEST_FIELD, isqrt(units))
