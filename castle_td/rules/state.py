"""All that is stored of a match. A field that holds a moment holds it as a value of `State.tick`."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from castle_td.rules.measures import Square
from portal.kit import engine

SEATS = ("blue", "red", "gold", "violet")
FASTEST = 3  # times the usual speed


class Options(engine.Options, frozen=True):
    difficulty: str = "easy"
    players: Annotated[int, Meta(ge=1, le=len(SEATS))] = 1


class Phase(StrEnum):
    BUILDING = "building"
    FIGHTING = "fighting"
    OVER = "over"


class Status(StrEnum):
    """Each is a field of an enemy, which holds the tick at which it wears off."""

    NETTED = "netted"
    HELD = "held"  # by a trap or an earthquake
    FROZEN = "frozen"
    POISONED = "poisoned"
    WARY = "wary"  # a boss that no net can take


class Tally(Struct):
    """What one player's defenders of one kind have done."""

    damage: int = 0
    kills: int = 0
    catches: int = 0  # enemies netted, snared or stunned
    held: int = 0  # ticks for which those were stopped
    blocked: int = 0  # blows taken in place of the gates


class Player(Struct):
    gold: int
    levels: dict[str, int]  # by track
    stock: dict[str, int]  # how many more may be placed this wave, of the kinds in short supply
    ready: bool = False
    tallies: dict[str, Tally] = {}  # by kind


class Defender(Struct, array_like=True):
    id: int
    kind: str
    seat: str
    square: Square
    life: int
    charges: int
    fresh: bool  # it has seen no wave, and sells for its full price
    loaded: int = 0
    spent: bool = False  # it has used a charge in this wave


class Enemy(Struct, array_like=True):
    id: int
    kind: str
    life: int
    full: int
    at: int  # its distance along the road
    pace: int = 0  # how far it will go in the next tick
    netted: int = 0
    held: int = 0
    frozen: int = 0
    poisoned: int = 0
    wary: int = 0
    slowed: int = 0  # percent, while it is frozen
    venom: int = 0  # damage that poison has yet to do
    poisoner: tuple[str, str] | None = None  # seat and kind
    next_blow: int = 0
    next_trick: int = 0
    tricks_done: int = 0
    leap: tuple[int, int] | None = None  # when it left the ground, and when it lands
    summoned: bool = False  # and so worth no bounty


class Shot(Struct, array_like=True):
    """A defender's projectile, which lands even if the defender is gone by then."""

    source: int
    target: int
    fired: int
    lands: int
    seat: str
    kind: str
    step: int  # the square of the road where it bursts if its target has died


class Bolt(Struct, array_like=True):
    """An enemy's projectile."""

    source: int
    target: int
    fired: int
    lands: int
    damage: int


class Column(Struct):
    """Those of a troop who have yet to appear."""

    kind: str
    left: int
    gap: int
    wait: int  # ticks until the next
    waits: bool  # for all before it to be dead, and so do the columns behind it


class State(Struct, kw_only=True):
    options: Options
    players: dict[str, Player]
    gates: int
    phase: Phase = Phase.BUILDING
    cleared: int = 0  # waves, counting on through the loops
    tick: int = 0
    paused: bool = False
    speed: int = 1
    last_id: int = 0
    defenders: dict[int, Defender] = {}
    enemies: dict[int, Enemy] = {}
    columns: list[Column] = []
    shots: list[Shot] = []
    bolts: list[Bolt] = []
    blasted: list[Square] = []
    riddle: str | None = None
    small_change: int = 0  # gold that did not divide among the players
    gates_kept: int = 0  # percent, when the latest wave was cleared
    wave_damage: dict[str, int] = {}  # by kind
    best_shares: dict[str, int] = {}  # by kind, the greatest percent of one wave's damage

    @property
    def wave(self) -> int:
        """The one that is being fought or prepared for."""
        return self.cleared + 1

    @property
    def to_come(self) -> int:
        return sum(column.left for column in self.columns)
