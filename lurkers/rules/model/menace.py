"""The Lurkers' own part of the state, and what an empire may know of it.

Every turn named here is one as players count it: orders given in turn `due` are in time.
"""

from enum import IntEnum, StrEnum

from msgspec import Struct

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.settings import Settings
from lurkers.rules.model.space import Point

LURKER = "lurkers"  # their race, and so the owner of their ships
JUMP = 81
STATION_RADIUS = 200


class Code(StrEnum):
    CONFIGURATION = "CON"  # on any planet
    ACCEPT = "ACC"  # on the planet of the offer
    DEFEND = "DEF"  # on the ally's planet, for a guard; on a ship, for the station
    REQUEST = "REQ"  # on the Lurker planet; an id there in the next turn is attacked, not spied on


# What empires may know


class Station(Struct, frozen=True):
    at: Point
    stable_until: int
    radius: int = STATION_RADIUS


class Pledge(Struct, frozen=True):
    """All that one empire's ships with the code DEF carried at one point, as the turn began."""

    owner: str
    at: Point
    goods: Goods


class Cause(Struct, frozen=True, kw_only=True):
    """How a team game stands. All empires know it."""

    toast: tuple[str, ...]  # beaten down so far that the Lurkers count them dead
    station: Station | None  # there is one at a time
    races: int  # that must each bring something to one point, in ships with the code DEF
    price: Goods  # between them
    pledges: tuple[Pledge, ...]


class Offer(Struct, frozen=True):
    to: str
    planet: int  # which needs the code ACC
    due: int


class Errand(Struct, frozen=True):
    """A mission: the ally must hold this planet, if only for a turn."""

    planet: int
    due: int


class Terms(Struct, kw_only=True):
    """An alliance, as the ally knows it."""

    ally: str
    planet: int  # the Lurker planet, which stays the ally's
    since: int
    delivery: Goods  # must lie on the Lurker planet; all its stock is then taken, but money and 100 clans
    due: int
    extras_left: int  # while above 0, a full delivery before the date is taken too, and does not count for it
    deliveries: int = 0  # made on their dates
    errand: Errand | None = None
    growth_goal: int  # the planets that it must hold...
    growth_due: int  # ...at the end of this turn; and never fewer than the setting `least_planets`
    is_listening: bool = False  # REQ was heard last turn


class Blow(StrEnum):
    FEAR = "fear"
    MASS_DRIVERS = "mass-drivers"
    ATTACK = "attack"  # that the planet withstood
    KILL = "kill"


class Strike(Struct, frozen=True):
    turn: int  # in which it was first heard of
    planet: int
    blow: Blow


class Message(Struct, frozen=True):
    turn: int
    words: str


class Tidings(Struct, kw_only=True):
    """What one empire knows of the Lurkers. Their ships are among its sightings, like any others."""

    settings: Settings
    have_come: bool
    are_destroyed: bool  # for good
    messages: list[Message] = []  # the latest, oldest first
    strikes: list[Strike] = []  # of the last few turns, on its own planets and its allies'
    cause: Cause | None = None  # in a team game
    offer: Offer | None = None  # if it is to this empire
    terms: Terms | None = None  # if this empire is their ally
    fleets: int = 0  # that serve it as their ally; one always guards the Lurker planet
    is_punished: bool = False  # they have turned on it, and have not yet gone


# What nobody knows


class Slot(IntEnum):
    """Each has a hull and an ability."""

    FEAR_MONGER = 1
    MASS_DRIVER = 2
    SINKER = 3
    CATAPULT = 4
    COMFORTER = 5


class Fleet(Struct, kw_only=True):
    at: Point
    ships: dict[int, Slot]  # by id
    victim: str | None = None
    target: int | None = None  # the planet that it is out to kill
    post: int | None = None  # the ally's planet that it guards
    stay: int | None = None  # the turns that it will go on harassing, once it has made contact
    rest: int = 0  # the turns that it will spend rearming


class Wrath(Struct, frozen=True):
    victim: str
    until: int


class Menace(Struct, kw_only=True):
    settings: Settings
    have_come: bool = False
    fleets: list[Fleet] = []
    kills: int = 0  # planets, toward the next ship
    messages: dict[str, list[Message]] = {}
    strikes: dict[str, list[Strike]] = {}

    victim: str | None = None  # in a team game, of every fleet
    station: Station | None = None
    pledges: list[Pledge] = []

    asked: list[str] = []  # since the last time that all had been
    offer: Offer | None = None
    terms: Terms | None = None
    happiness: int = 0  # at 0 they turn on their ally
    wrath: Wrath | None = None
