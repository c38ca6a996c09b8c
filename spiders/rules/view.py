"""What a seat or a spectator sees: all that a screen shows before a click. scenery.py has what never changes.

At most one of `moving`, `attacking` and `growing` is given, and only to the seat that must act.
JSON spells a room number as a string where it is a key.
"""

from msgspec import Struct

from spiders.rules.entries import Kind
from spiders.rules.hindrances import Hindrance
from spiders.rules.state import Attack, Options, Person, Phase, Spider


class Mover(Struct, omit_defaults=True):
    """A creature with moves left. The last five fields are a person's, and are left out when empty.

    `no_grab` and its like say why not, as a key of the scenery's `hindrances`; without one, the deed is
    allowed. A grab takes the room's weapon. A fire is removed if the room has one, and otherwise built.
    """

    reach: int  # an index into `Moving.reaches`
    partners: list[str] = []  # for a trade
    no_grab: Hindrance | None = None
    no_drop: Hindrance | None = None
    no_trade: Hindrance | None = None
    no_fire: Hindrance | None = None


class Moving(Struct):
    movers: dict[str, Mover]
    reaches: list[dict[int, int]]  # the rooms that can be walked to, and the moves that would be left


class Targets(Struct):
    ids: list[str]  # that may be aimed at
    splash: dict[int, list[str]]  # by the target's room, all that it affects; empty if only the target
    kills: list[int]  # for each of `ids`, what its `Odds.kill` would be with this attack set


class Attacker(Struct):
    """Indexes into `Attacking.targets`. `None` where there is nothing to attack in that way."""

    hands: int | None
    weapon: int | None


class Odds(Struct):
    """Whole percents, which are 0 or 100 only when that is certain. Caps are reckoned as they stand now."""

    attackers: list[str]
    dice: int  # from hands and known weapons
    kill: int  # in any way
    burst: int  # the part of `kill` that leaves webs


class Attacking(Struct):
    attackers: dict[str, Attacker]  # only those with something to attack
    targets: list[Targets]
    attacks: dict[str, Attack]  # set so far, by attacker
    odds: dict[str, Odds]  # for everything that those attacks affect


class Stock(Struct):
    left: int  # to be grabbed; for the bonfire, to be built
    effect: str | None  # None until its first use
    carriers: list[str]


class View(Struct, kw_only=True):
    options: Options
    turn: int
    phase: Phase
    acting: str | None  # the seat; None when the game is over
    people: dict[str, Person]  # the living
    spiders: dict[str, Spider]
    fires: list[int]
    full: list[int]  # a bonfire takes a place, as a creature does
    weapons: dict[str, Stock]
    deck: dict[str, int]  # cards left, by effect
    totals: dict[Kind, int]  # the caps are the scenery's `spiders[kind].most`
    threat: list[int]  # rooms that the enemy could attack after its next move; a spectator's is the people's
    growing_threat: list[int]  # further rooms, which spiders could attack only by growing first
    orders: dict[str, int]  # this seat's standing orders
    attacks_made: int  # by both sides, in the whole game
    draw_in: int  # turns, counting this one, unless somebody dies
    moving: Moving | None = None
    attacking: Attacking | None = None
    growing: dict[Kind, int] | None = None  # how many would grow, or eggs be laid; 0 cannot be chosen
