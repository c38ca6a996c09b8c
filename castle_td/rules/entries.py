"""The tables of seeds/castle_td/. Each file's opening comment says what its fields mean."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from castle_td.rules.measures import (
    Amount,
    Blurb,
    Colour,
    Count,
    Level,
    Name,
    Percent,
    Positive,
    Reach,
    Speed,
    Ticks,
)
from castle_td.rules.tricks import DefenderTrick, EnemyTrick, LastAct
from portal.kit.content import Entry


class Harm(StrEnum):
    ARROWS = "arrows"
    POISON = "poison"
    MAGIC = "magic"
    FROST = "frost"
    EARTH = "earth"
    LANCES = "lances"
    STONES = "stones"
    TNT = "tnt"
    TRAPS = "traps"


SAME_AT_ANY_DIFFICULTY = (Harm.POISON, Harm.TNT)
BENEATH_FLIERS = (Harm.EARTH, Harm.TNT, Harm.TRAPS)


class Map(Entry, frozen=True):
    name: Name
    plan: Annotated[str, Meta(max_length=4000)]


class Difficulty(Entry, frozen=True):
    name: Name
    blurb: Blurb
    map: str
    damage: Positive
    last_wave: Positive
    gold: Amount
    gates: Positive
    mending: Amount
    upkeep: Annotated[int, Meta(ge=4, le=200)]
    points: Positive
    oil: Percent = 0
    finale: tuple[Positive, ...] = ()
    loop: Annotated[int, Meta(ge=150, le=1000)] | None = None

    @property
    def finale_begins(self) -> int:
        return self.last_wave - len(self.finale) + 1


class Party(Entry, frozen=True):
    length: Annotated[int, Meta(ge=100, le=400)]
    boss_life: Positive
    gold: Positive


class Track(Entry, frozen=True):
    name: Name
    blurb: Blurb
    icon: str
    colour: Colour
    prices: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=12)]
    start: Level = 0

    @property
    def top(self) -> int:
        return self.start + len(self.prices)


class Attack(Entry, frozen=True):
    harm: Harm
    damage: Positive
    reload: Ticks
    spread: Percent = 0
    flight: Reach = 0
    splash: Reach = 0
    victims: Count = 1


class Kind(Entry, frozen=True):
    """Of defender."""

    name: Name
    blurb: Blurb
    icon: str
    colour: Colour
    track: str
    level: Level
    price: Positive
    upkeep: Amount
    life: Positive
    range: Reach = 0
    blind: Reach = 0
    farther_at: tuple[Level, ...] = ()
    stronger: Percent = 0
    sturdier: Percent = 0
    resale: Percent = 70
    on_road: bool = False
    supply: Count | None = None
    attack: Attack | None = None
    trick: DefenderTrick | None = None


class Breed(Entry, frozen=True):
    """Of enemy."""

    name: Name
    blurb: Blurb
    icon: str
    colour: Colour
    life: Positive
    speed: Speed
    batters: Positive
    bounty: Amount
    armour: Amount = 0
    takes: dict[Harm, Amount] = {}
    otherwise: Amount = 100
    flies: bool = False
    boss: bool = False
    trick: EnemyTrick | None = None
    last_act: LastAct | None = None

    def share(self, harm: Harm) -> int:
        """The percent of that harm which it suffers."""
        return 0 if self.flies and harm in BENEATH_FLIERS else self.takes.get(harm, self.otherwise)


class Troop(Entry, frozen=True):
    kind: str
    count: Count = 1
    up_to: Count | None = None
    gap: Ticks = 10
    delay: Annotated[int, Meta(ge=0, le=6000)] = 0
    waits: bool = False


class Wave(Entry, frozen=True):
    name: Name
    blurb: Blurb
    troops: Annotated[tuple[Troop, ...], Meta(min_length=1, max_length=8)]
    reward: Amount
    life: Positive = 100
    again: Positive = 200


class Riddle(Entry, frozen=True):
    answer: str
    text: Blurb
    takes: Positive = 100
