"""All that is stored or sent: options, state, actions, events and the view."""

from msgspec import Struct

from portal.kit.engine import Action, Event, Options

SEATS = {"fox": "Fox", "owl": "Owl", "rat": "Rat"}
OUT = ""  # the plan of a thief who sneaks out


class TiptoeOptions(Options, frozen=True):
    dragon: str = "old-ember"


class Thief(Struct):
    banked: int = 0
    sack: int = 0
    is_inside: bool = True


class State(Struct):
    dragon: str
    thieves: dict[str, Thief]
    on_offer: list[str]
    plans: dict[str, str]  # by seat: a treasure, or OUT. The game's only secret
    night: int = 1
    noise: int = 0


class Grab(Action, tag="grab", frozen=True):
    treasure: str


class SneakOut(Action, tag="sneak-out", frozen=True):
    pass


class Reached(Event, tag="reached", frozen=True):
    """One thief gets the treasure. Several drop it."""

    treasure: str
    seats: list[str]


class Left(Event, tag="left", frozen=True):
    seat: str
    gold: int


class Stirred(Event, tag="stirred", frozen=True):
    risk: int
    woke: bool
    lost: dict[str, int]


class NightFell(Event, tag="night-fell", frozen=True):
    night: int


class View(Struct):
    dragon: str
    night: int
    noise: int
    thieves: dict[str, Thief]
    on_offer: list[str]
    risk: int  # in 100, as things stand
    risks: list[int]  # after one hand on each treasure
    decided: list[str]  # who has a plan
    seat: str | None
    plan: str | None  # that seat's own
