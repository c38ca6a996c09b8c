"""What a lord holds for the war between realms. These shapes are stored, and they travel in packets."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from kingdoms.rules.content import MONSTER_LEVELS, Sex, Slot
from portal.kit.amounts import MAX_AMOUNT
from portal.kit.handles import LONGEST_WITH_COLOURS

MOST_SOLDIERS = 1_000_000
MOST_KINDS_OF_GEAR = 200
LONGEST_ID = 60
MOST_AT_ONCE = 10  # invasions planned or under way, for one castle
MOST_RATIONS = 10
FULL_RATION = 5
LEAST_PRODUCTION, MOST_PRODUCTION = 20, 150

Id = Annotated[str, Meta(pattern=rf"^[a-z0-9-]{{0,{LONGEST_ID}}}\Z")]
Handle = Annotated[str, Meta(max_length=LONGEST_WITH_COLOURS, pattern=r"^[^\x00-\x1f]*\Z")]
Quantity = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Soldiers = Annotated[int, Meta(ge=0, le=MOST_SOLDIERS)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Production = Annotated[int, Meta(ge=LEAST_PRODUCTION, le=MOST_PRODUCTION)]
Rations = Annotated[int, Meta(ge=0, le=MOST_RATIONS)]
Guard = Annotated[int, Meta(ge=0, le=MONSTER_LEVELS[-1])]
Moment = Annotated[int, Meta(ge=0, le=10**11)]  # seconds since 1970, in UTC


class Objective(StrEnum):
    LAND = "land"
    STORES = "stores"
    CASTLE = "castle"


class Who(Struct, frozen=True):
    """One life of one character."""

    id: Id
    life: Quantity


class House(Struct, frozen=True):
    """A master and, through them, all their Agents."""

    realm: Id
    master: Who

    @property
    def key(self) -> str:
        return f"{self.realm}/{self.master.id}/{self.master.life}"


class Troop(Struct, frozen=True):
    soldiers: Soldiers = 0
    gear: Annotated[dict[Id, Soldiers], Meta(max_length=MOST_KINDS_OF_GEAR)] = {}  # how many of each piece
    morale: Annotated[int, Meta(ge=0, le=200)] = 100


class Goods(Struct, frozen=True, omit_defaults=True):
    gold: Quantity = 0
    food: Quantity = 0
    barracks: Soldiers = 0
    experience: Quantity = 0
    troop: Troop = field(default_factory=Troop)


class Deployment(Struct, frozen=True):
    """The rest are the reserve."""

    land: Percent = 30
    stores: Percent = 30
    castle: Percent = 30

    @property
    def posted(self) -> int:
        return self.land + self.stores + self.castle

    @property
    def reserve(self) -> int:
        return 100 - self.posted

    def at(self, objective: Objective) -> int:
        share: int = getattr(self, objective)
        return share


class Invasion(Struct, frozen=True):
    """Planned, or under way."""

    key: Id
    realm: Id
    target: Handle
    objective: Objective
    soldiers: Soldiers
    leaves_at: Moment
    day: Quantity = 0  # the game day of that moment, where the soldiers are
    gear: Quantity = 0  # the pieces that marched


class Estate(Struct, omit_defaults=True):
    barracks: Soldiers = 0
    troop: Troop = field(default_factory=Troop)
    deployment: Deployment = field(default_factory=Deployment)
    land: Soldiers = 0
    production: Production = 100
    destination: Production = 100
    food: Quantity = 0
    rations: Rations = FULL_RATION
    shipments: dict[Id, Quantity] = {}  # packs a night, to the house's castle on each realm
    plans: list[Invasion] = []
    campaigns: list[Invasion] = []
    peace_until: Quantity = 0  # the first day on which an army may come again
    exposed: bool = False  # Realm Protection has been forfeited
    heard_on: Quantity = 0  # the day on which an Agent last had word from its master
    arrears: dict[str, Quantity] = {}  # goods that a restore showed to have been sent already


class Statement(Struct, frozen=True, kw_only=True):
    """An Agent's account of itself."""

    level: Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]
    experience: Quantity
    max_hit_points: Quantity
    strength: Quantity
    agility: Quantity
    intelligence: Quantity
    gold: Quantity
    vault: Annotated[int, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
    protected: bool
    gear: dict[Slot, Id]
    guards: Annotated[list[Guard], Meta(min_length=9, max_length=9)]
    estate: Estate


class Agency(Struct):
    """What a master knows of their castle on one realm."""

    name: str
    sex: Sex
    price: int
    statement: Statement | None = None  # None until the castle is built
    heard_at: int = 0
