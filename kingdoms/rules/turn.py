"""One move's world: who acts, under which rules, and what came of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec, TypeAlias

from msgspec import Struct

from kingdoms.rules.atlas import Atlas
from kingdoms.rules.content import Content
from kingdoms.rules.estate import House
from kingdoms.rules.lord import Lord, Standing
from kingdoms.rules.settings import Settings
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal

P = ParamSpec("P")


class Pocket(StrEnum):
    HAND = "hand"
    VAULT = "vault"


class Purse(NamedTuple):
    lord: Lord
    pocket: Pocket


class Movement(NamedTuple):
    """A ledger row to be. None is the town: its shops, its monsters and the Crown."""

    payer: Purse | None
    payee: Purse | None
    amount: int
    reason: str


class Tidings(NamedTuple):
    text: str
    reader: Lord | None  # None for the realm's news


class Letter(NamedTuple):
    name: str
    sender: Lord | None  # None for a voice of the game, which needs no reply
    recipient: Lord | None  # None for All
    text: str


class CarriedLetter(NamedTuple):
    """One that has come by the net."""

    name: str
    origin: str  # its writer's realm; empty for a voice of the game
    recipient: Lord | None
    text: str
    via: str = ""  # the realm of the Agent that forwarded it


class Sending(NamedTuple):
    realm: str
    body: Struct
    answers: str


@dataclass
class Turn:
    lord: Lord
    day: int
    settings: Settings
    content: Content
    dice: Dice
    rival: Lord | None = None
    company: Sequence[Lord] = ()  # who is behind the door that the lord stands at

    said: list[str] = field(default_factory=list)
    movements: list[Movement] = field(default_factory=list)
    tidings: list[Tidings] = field(default_factory=list)
    letters: list[Letter | CarriedLetter] = field(default_factory=list)
    overheard: list[tuple[int, str]] = field(default_factory=list)  # in which private room, and what
    dispatches: list[Sending] = field(default_factory=list)
    atlas: Atlas = field(default_factory=Atlas)

    @property
    def house(self) -> House:
        return self.lord.master or House(self.atlas.here, self.lord.who)

    def send(self, realm: str, body: Struct, answers: str = "") -> None:
        self.dispatches.append(Sending(realm, body, answers))

    def say(self, text: str) -> None:
        self.said.append(text)

    def report(self, lord: Lord, text: str) -> None:
        """Leaves word for a lord to read later."""
        if not lord.computer:
            self.tidings.append(Tidings(text, lord))

    def announce(self, text: str) -> None:
        self.tidings.append(Tidings(text, None))

    def write(self, voice: str, lord: Lord, text: str) -> None:
        if not lord.computer:
            self.letters.append(Letter(voice, None, lord, text))

    def in_room(self, text: str) -> None:
        self.overheard.append((self.lord.room, text))

    def other(self) -> Lord:
        """The lord that the move is aimed at."""
        if self.rival is None or self.rival.standing is not Standing.ACTIVE:
            raise Refusal("Nobody of that name lives in this realm.")
        return self.rival


Rule: TypeAlias = Callable[Concatenate[Turn, P], None]


def move(rule: Rule[P]) -> Rule[P]:
    """A move that a lord makes at leisure: not retired, fighting or upstairs at the tavern."""

    @wraps(rule)
    def checked(turn: Turn, /, *args: P.args, **kwargs: P.kwargs) -> None:
        require_at_home(turn.lord)
        if turn.lord.fighting:
            raise Refusal("You are in the middle of a fight. Finish it first.")
        if turn.lord.room:
            raise Refusal("You are in a private room at the tavern. Leave it first.")
        rule(turn, *args, **kwargs)
        turn.lord.played_on = turn.day

    return checked


def require_at_home(lord: Lord) -> None:
    if lord.standing is not Standing.ACTIVE:
        raise Refusal("You have retired to the country. Return to the realm first.")
