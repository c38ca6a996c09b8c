"""Planets and their starbases."""

from copy import copy
from enum import StrEnum
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from lurkers.rules.model.goods import Amount, Goods
from lurkers.rules.model.ship import Design


class Species(StrEnum):
    HUMANOID = "humanoid"
    BOVINOID = "bovinoid"
    REPTILIAN = "reptilian"
    AVIAN = "avian"
    AMORPHOUS = "amorphous"
    INSECTOID = "insectoid"
    AMPHIBIAN = "amphibian"
    MECHANOID = "mechanoid"  # they know engines
    SILICONOID = "siliconoid"


class Natives(Struct, kw_only=True):
    species: Species
    clans: int
    government: int  # 1 to 9
    tax: int = 0
    happiness: int = 80


class Tech(StrEnum):
    HULLS = "hulls"
    ENGINES = "engines"
    BEAMS = "beams"
    TUBES = "tubes"


class Duty(StrEnum):
    """A base's standing order."""

    NONE = "none"
    REFUEL = "refuel"
    FORTIFY = "fortify"
    LOAD_TORPEDOES = "load-torpedoes"
    UNLOAD = "unload"
    REPAIR = "repair"
    FORCE_SURRENDER = "force-surrender"


class Service(Struct, frozen=True):
    ship: int
    recycles: bool  # or else repairs and recrews it


class Base(Struct, kw_only=True):
    tech: dict[Tech, int] = field(default_factory=lambda: dict.fromkeys(Tech, 1))
    defence: int = 0
    fighters: int = 0
    torpedoes: dict[int, int] = {}  # by type
    damage: int = 0
    duty: Duty = Duty.NONE
    keel: Design | None = None  # paid for, and waiting to be built
    service: Service | None = None


class Governor(Struct, frozen=True, forbid_unknown_fields=True):
    """A planet's standing orders, carried out after its owner's each turn."""

    sets_tax: bool = False  # the highest that is safe
    mines: Amount = 0  # it builds toward these
    factories: Amount = 0
    posts: Amount = 0


class Planet(Struct, kw_only=True):
    id: int  # from 1
    name: str
    x: int
    y: int
    temp: int
    ground: Goods  # the four minerals
    density: Goods
    natives: Natives | None = None

    owner: str | None = None
    goods: Goods = field(default_factory=Goods)  # its clans are the colonists
    mines: int = 0
    factories: int = 0
    posts: int = 0
    tax: int = 0
    happiness: int = 100
    code: str = "000"
    base: Base | None = None
    is_building_base: bool = False  # paid for
    governor: Governor = Governor()
    bought: dict[str, int] = {}  # this turn, and so may be handed back at cost

    def copy(self) -> Self:
        """One on which orders and turns can be tried."""
        base = self.base and replace(
            self.base, tech=dict(self.base.tech), torpedoes=dict(self.base.torpedoes)
        )
        parts = {name: copy(getattr(self, name)) for name in ("ground", "natives", "goods", "bought")}
        return replace(self, base=base, **parts)
