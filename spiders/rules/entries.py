"""The tables of seeds/spiders/. Each file's opening comment says what its fields mean."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from portal.kit.content import Entry

BONFIRE = "bonfire"
LABORATORY = "laboratory"

Name = Annotated[str, Meta(min_length=1, max_length=24)]
Blurb = Annotated[str, Meta(min_length=1, max_length=200)]
DiceCount = Annotated[int, Meta(ge=0, le=9)]
Tough = Annotated[int, Meta(ge=1, le=99)]
Count = Annotated[int, Meta(ge=0, le=40)]
Points = Annotated[int, Meta(ge=0, le=1000)]


class Kind(StrEnum):
    EGG = "egg"
    WEB = "web"
    BABY = "baby"
    ADULT = "adult"


class Role(StrEnum):
    ORDINARY = "ordinary"
    CHAMPION = "champion"
    WEAPONLESS = "weaponless"


class Affects(StrEnum):
    ONE = "one"
    ALL = "all"


class Range(StrEnum):
    SAME = "same"
    ADJACENT = "adjacent"
    SIGHT = "sight"
    AREA = "area"


class Use(StrEnum):
    KEPT = "kept"
    LOST = "lost"
    BOTH = "both"
    PERM = "perm"


class Does(StrEnum):
    NOTHING = "nothing"
    GROW = "grow"
    SHRINK = "shrink"
    DICE = "dice"
    WEBS = "webs"


class Castle(Entry, frozen=True):
    name: Name
    blurb: Blurb
    plan: Annotated[str, Meta(max_length=2000)]


class Room(Entry, frozen=True):
    mark: Annotated[str, Meta(pattern=r"^[a-z.]{1,3}$")]
    name: Name
    capacity: Annotated[int, Meta(ge=2, le=9)]
    weapon: str | None = None
    corridor: bool = False


class Group(Entry, frozen=True):
    name: Name
    blurb: Blurb


class Inhabitant(Entry, frozen=True):
    group: str
    name: Name
    icon: str
    attack: Annotated[int, Meta(ge=1, le=9)]
    tough: Tough
    move: Annotated[int, Meta(ge=1, le=6)]
    rooms: Annotated[tuple[str, ...], Meta(min_length=1)]
    role: Role = Role.ORDINARY


class Breed(Entry, frozen=True):
    """One kind of spider."""

    name: Name
    plural: Name
    icon: str
    attack: DiceCount
    tough: Tough
    move: Annotated[int, Meta(ge=0, le=6)]
    most: Count
    start: Count = 0
    lays: Annotated[int, Meta(ge=0, le=8)] = 0


class Weapon(Entry, frozen=True):
    name: Name
    icon: str
    total: Annotated[int, Meta(ge=1, le=5)]
    affects: Affects
    range: Range
    use: Use


class Effect(Entry, frozen=True):
    name: Name
    symbol: Annotated[str, Meta(min_length=1, max_length=1)]
    does: Does
    cards: Count
    dice: DiceCount = 0


class Level(Entry, frozen=True):
    name: Name
    doubled: Annotated[int, Meta(ge=0, le=4)]
    nest: Annotated[int, Meta(ge=1, le=20)]
    people_points: Points
    spider_points: Points
