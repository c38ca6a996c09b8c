"""What an empire has been told. Sightings are copies, dated with the turn in which they are first read."""

from enum import StrEnum

from msgspec import Struct

from lurkers.rules.model.fight import Battle
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.planet import Natives
from lurkers.rules.model.space import Point


class Survey(Struct, frozen=True, kw_only=True):
    """What can be seen from orbit."""

    turn: int
    temp: int
    ground: Goods
    density: Goods
    goods: Goods
    natives: Natives | None
    mines: int
    factories: int
    posts: int
    has_base: bool


class PlanetSighting(Struct, frozen=True, kw_only=True):
    turn: int
    owner: str | None
    survey: Survey | None = None  # perhaps older


class ShipSighting(Struct, frozen=True, kw_only=True):
    turn: int
    id: int
    owner: str
    hull: str
    x: int
    y: int
    mass: int
    warp: int
    last_move: tuple[int, int]


class FieldSighting(Struct, frozen=True, kw_only=True):
    turn: int
    id: int
    owner: str
    x: int
    y: int
    units: int
    radius: int
    is_web: bool


class Topic(StrEnum):
    BATTLE = "battle"
    COLONY = "colony"
    SHIPYARD = "shipyard"
    FLEET = "fleet"
    MINES = "mines"
    SENSORS = "sensors"
    DIPLOMACY = "diplomacy"
    LURKERS = "lurkers"


class Report(Struct, frozen=True, omit_defaults=True):
    topic: Topic
    words: str
    at: Point | None = None
    planet: int | None = None
    ship: int | None = None
    battle: Battle | None = None
    is_urgent: bool = False


class Letter(Struct, frozen=True):
    turn: int
    sender: str
    to: tuple[str, ...]
    text: str


class Mark(Struct, frozen=True):
    """A note on the map, for its writer alone."""

    at: Point
    text: str
