"""How the match stands, the same for all. scenery.py has what never changes, and events.py the changes.

A moment is a value of `tick`, which counts tenths of a second and stands still between waves. A square is
`[column, row]`. Defenders and enemies draw their ids from one series, and no id is used twice.
"""

from msgspec import Struct

from castle_td.rules.entries import Harm
from castle_td.rules.measures import Square
from castle_td.rules.state import Options, Phase, Tally


class Offer(Struct, frozen=True):
    """A kind of defender at one player's level: both those on sale and those that already stand."""

    price: int
    upkeep: int
    locked: str | None  # why it cannot be had yet
    life: int
    range: int  # in king's moves, so the reach is a square
    charges: int  # nets or earthquakes in a wave
    facts: tuple[tuple[str, str], ...]  # labels and values, for its card


class Study(Struct, frozen=True):
    """A track at one player's level."""

    level: int
    price: int | None  # of the next level, if there is one
    gains: tuple[str, ...]  # what that brings


class Shop(Struct, frozen=True):
    defenders: dict[str, Offer]
    tracks: dict[str, Study]


class PlayerView(Struct):
    """An offer that is not locked can be bought while the gold, the spare upkeep and the stock last."""

    gold: int
    upkeep: int
    most_upkeep: int
    stock: dict[str, int]  # how many more may be placed this wave; other kinds have no limit
    ready: bool
    shop: Shop


class DefenderView(Struct):
    id: int
    kind: str
    seat: str
    square: Square
    life: int  # out of the `life` in its owner's shop
    charges: int  # nets or earthquakes left
    worth: int  # if it is sold


class EnemyView(Struct):
    """At a later tick it is `at + pace * ticks` along the road, until an event says otherwise.

    Distance is in thousandths of a square: 0 is the middle of the scenery's `road[0]`, 1000 of `road[1]`.
    A status is in force while the tick is less than its field, and no event tells of its wearing off.
    """

    id: int
    kind: str
    life: int
    full: int  # never 0
    at: int
    pace: int
    netted: int
    held: int  # by a trap or an earthquake
    frozen: int
    poisoned: int
    wary: int  # a boss that no net can take
    leap: tuple[int, int, int] | None  # when it left `at`, when it lands, and at what distance


class Flight(Struct):
    """A projectile of either side. It is gone at `lands`, and its source or target may be gone before."""

    source: int
    target: int
    fired: int
    lands: int


class TroopView(Struct, frozen=True):
    kind: str
    fewest: int
    most: int
    life: int
    batters: int
    immune: tuple[Harm, ...]
    resists: tuple[Harm, ...]
    weak: tuple[Harm, ...]


class WaveView(Struct, frozen=True):
    number: int  # counting on through the loops, so that 32 is the first wave of loop 2
    loop: int
    title: str  # such as "Wave 3" or "Loop 2, wave 1"
    name: str
    blurb: str
    reward: int  # for each player
    troops: tuple[TroopView, ...]  # one for each kind


class View(Struct):
    seat: str | None  # whose view it is, which is all that differs between them
    options: Options
    tick: int
    phase: Phase
    paused: bool
    speed: int
    gates: int  # out of the scenery's `gates_life`
    cleared: int  # waves
    wave: WaveView  # the one being fought, or else prepared for; at the end, the last that was fought
    following: WaveView | None
    to_come: int  # enemies of this wave that have yet to appear
    riddle: str | None  # the words in force
    players: dict[str, PlayerView]
    defenders: list[DefenderView]
    enemies: list[EnemyView]
    flights: list[Flight]
    blasted: list[Square]  # where nothing can be built any more
    tallies: dict[str, dict[str, Tally]] | None  # by seat and kind of defender, except during a wave
