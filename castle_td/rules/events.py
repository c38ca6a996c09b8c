"""What changed, in order. Applied to a view, events give the next view; tests/follower.py shows how.

An event is a JSON object, such as `{"type": "sold", "tick": 40, "defender": 7}`, except for the `Frequent`
ones. Each of those is an array of its tag and then its fields, such as `["moved", 40, 12, 3500, 0]`.

Only the clock changes without an event: enemies go on at their pace, statuses wear off and projectiles land.
Events whose docstrings begin "For show" change nothing in a view.
"""

from castle_td.rules.measures import Square
from castle_td.rules.state import Status, Tally
from castle_td.rules.view import DefenderView, EnemyView, Shop, WaveView
from portal.kit.engine import Event


class Timed(Event, frozen=True):
    tick: int


class Frequent(Timed, frozen=True, array_like=True):
    pass


class Moved(Frequent, frozen=True, tag="moved"):
    """It is here at this tick, and goes on at this pace. That also ends a leap."""

    enemy: int
    at: int
    pace: int


class Fired(Frequent, frozen=True, tag="fired"):
    """A projectile of either side. One that lands in the same tick is a blow, or a trap that springs."""

    source: int
    target: int
    lands: int


class Lives(Frequent, frozen=True, tag="lives"):
    """Every enemy that was hurt or healed, each with the life that it now has."""

    enemies: list[tuple[int, int]]


class Afflicted(Frequent, frozen=True, tag="afflicted"):
    """Sets the field of that name in each of these enemies."""

    status: Status
    until: int
    enemies: list[int]


class Burst(Frequent, frozen=True, tag="burst"):
    """For show: a splash or an explosion from this kind of defender."""

    kind: str
    square: Square
    radius: int


class Died(Frequent, frozen=True, tag="died"):
    enemy: int
    bounty: int  # for each player; `Funds` follows


class Battered(Frequent, frozen=True, tag="battered"):
    """Blows on the gates."""

    enemies: list[int]
    gates: int


class Wounded(Frequent, frozen=True, tag="wounded"):
    """A defender was shot, or a boulder struck."""

    defender: int
    life: int


class Funds(Frequent, frozen=True, tag="funds"):
    seat: str
    gold: int
    upkeep: int
    stock: dict[str, int]


class Appeared(Timed, frozen=True, tag="appeared"):
    enemy: EnemyView
    to_come: int
    parent: int | None  # the enemy that raised it, or split into it


class Leapt(Timed, frozen=True, tag="leapt"):
    """It flies straight from one distance to another, with a pace of 0. `Moved` tells of its landing."""

    enemy: int
    at: int
    lands: int
    to: int


class Healed(Timed, frozen=True, tag="healed"):
    """For show: this enemy heals those round it."""

    enemy: int
    radius: int


class Blasted(Timed, frozen=True, tag="blasted"):
    enemy: int
    centre: Square
    squares: list[Square]  # to add to `blasted`


class Riddled(Timed, frozen=True, tag="riddled"):
    riddle: str | None


class Built(Timed, frozen=True, tag="built"):
    defender: DefenderView


class Sold(Timed, frozen=True, tag="sold"):
    defender: int


class Lost(Timed, frozen=True, tag="lost"):
    defender: int
    how: str  # shot, smashed, eaten, dragged, blasted or exploded
    enemy: int | None  # that did it, and may be dead


class Refitted(Timed, frozen=True, tag="refitted"):
    """These defenders have changed in life, charges or worth."""

    defenders: list[DefenderView]


class Threw(Timed, frozen=True, tag="threw"):
    """A net, which takes hold at once. `Afflicted` follows."""

    defender: int
    enemy: int
    charges: int  # left


class Quaked(Timed, frozen=True, tag="quaked"):
    defender: int
    radius: int
    charges: int  # left


class Upgraded(Timed, frozen=True, tag="upgraded"):
    seat: str
    track: str
    shop: Shop


class Gave(Timed, frozen=True, tag="gave"):
    """For show: `Funds` follows for both."""

    seat: str
    to: str
    gold: int


class Readied(Timed, frozen=True, tag="readied"):
    seat: str
    ready: bool


class Paused(Timed, frozen=True, tag="paused"):
    seat: str
    paused: bool


class SpeedSet(Timed, frozen=True, tag="speed"):
    seat: str
    speed: int


class Pinged(Timed, frozen=True, tag="pinged"):
    """For show."""

    seat: str
    square: Square


class Began(Timed, frozen=True, tag="began"):
    """The phase is `fighting`, nobody is ready any more, and there are no tallies."""

    to_come: int


class Cleared(Timed, frozen=True, tag="cleared"):
    """The phase is `building`, and nothing is in flight. After the last wave, `Ended` follows at once."""

    cleared: int
    reward: int  # for each player; `Funds` follows
    gates: int
    wave: WaveView
    following: WaveView | None
    tallies: dict[str, dict[str, Tally]]


class Ended(Timed, frozen=True, tag="ended"):
    """The phase is `over`."""

    won: bool
    tallies: dict[str, dict[str, Tally]]
