"""The contract between the portal and the rules of a match game. docs/matches.md explains it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from portal.kit.content import Content
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is chosen before a match. Every field has a default, and the defaults are the quick start."""


class Action(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """What a seat asks for. Give each kind a `tag`, since logs outlive the names of classes."""

    is_speech: ClassVar[bool] = False  # it puts the player's words before others, so a mute forbids it


class Event(Struct, frozen=True, tag_field="type"):
    """What came of an action. Replays keep these as JSON, so a screen must go on drawing old ones."""


class Described(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def blurb(self) -> str: ...


class Choice(NamedTuple):
    """One field of the options, as the new-game form and `simulate --option` offer it."""

    label: str
    values: Mapping[str, str]  # as typed, and as shown
    notes: Mapping[str, str] = {}  # a line about each value

    @classmethod
    def among(cls, label: str, entries: Mapping[str, Described]) -> Self:
        """One of these entries of the content."""
        names = {slug: entry.name for slug, entry in entries.items()}
        return cls(label, names, {slug: entry.blurb for slug, entry in entries.items()})


class Detail(NamedTuple):
    """A setting that the choices decide unless it is given. Options keep those given in a field `details`."""

    label: str
    note: str
    group: str  # its heading on the form
    allowed: range | Mapping[str, str]  # whole numbers, or values as typed and as shown
    # By the values of the choices that `details_follow` names, joined by "/". It is offered only with these.
    usual: Mapping[str, int | str]

    def read(self, typed: str) -> int | str:
        if not isinstance(self.allowed, range):
            if typed not in self.allowed:
                raise Refusal(f"{self.label} must be one of: {', '.join(self.allowed)}.")
            return typed
        if not (typed.isascii() and typed.isdecimal() and len(typed) < 16 and int(typed) in self.allowed):
            raise Refusal(
                f"{self.label} must be a whole number from {self.allowed[0]:,} to {self.allowed[-1]:,}."
            )
        return int(typed)

    def words(self, value: int | str) -> str:
        return str(value) if isinstance(self.allowed, range) else self.allowed.get(str(value), str(value))


class Applied(NamedTuple):
    events: Sequence[Event]
    undoable: bool = False  # only if it revealed nothing; one that rolled dice never is


class Outcome(Struct, frozen=True):
    winners: tuple[str, ...]
    scores: dict[str, int]  # for each seat
    words: str
    drawn: bool = False


C = TypeVar("C", bound=Content)
P = TypeVar("P", bound=Options)
S = TypeVar("S", bound=Struct)
A = TypeVar("A", bound=Action)

Upgrade: TypeAlias = Callable[[dict[str, Any]], None]  # changes a state's JSON in place


def read_as(kind: Any, sent: bytes, noun: str) -> Any:
    try:
        return msgspec.json.decode(sent, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"That {noun} makes no sense: {clean_line(str(error)[:200])}.") from None


class Engine(ABC, Generic[C, P, S, A]):
    """A game's rules, on one edition of its content. A seat is a slug, and `None` is a spectator."""

    options_type: type[P]
    state_type: type[S]
    action_type: ClassVar[Any]  # the union of its actions
    state_version = 1
    upgrades: ClassVar[Mapping[int, Upgrade]] = {}  # from that version to the next
    rules_version = 1  # raise it when an old log would play out differently
    details_follow: ClassVar[tuple[str, ...]] = ()

    def __init__(self, content: C) -> None:
        self.content = content

    @abstractmethod
    def choices(self) -> Mapping[str, Choice]:
        """By the name of the field."""

    def details(self) -> Mapping[str, Detail]:
        return {}

    @abstractmethod
    def seats(self, options: P) -> Mapping[str, str]:
        """Each seat's title. The first is the one that a lone player usually takes."""

    @abstractmethod
    def setup(self, options: P, dice: Dice) -> S: ...

    @abstractmethod
    def to_act(self, state: S) -> Sequence[str]:
        """One seat, several that act at once, or none when it is over."""

    def awaited(self, state: S) -> Sequence[str]:
        """Those of them that the game is waiting for. They are told so and timed, and bots are asked."""
        return self.to_act(state)

    @abstractmethod
    def apply(self, state: S, seat: str, action: A, dice: Dice) -> Applied:
        """Raises a `Refusal` before it changes or rolls anything, or else changes the state in place."""

    @abstractmethod
    def scenery(self, options: P) -> object:
        """What anyone may know and never changes, such as a map. A page gets it once, as JSON."""

    @abstractmethod
    def view(self, state: S, seat: str | None) -> Struct:
        """All that this seat may know. It is read at once and never changed, so it may share the state's."""

    def hindsight(self, state: S) -> Struct:
        """The view in a replay, once the match is over."""
        return self.view(state, None)

    @abstractmethod
    def visible(self, event: Event, seat: str | None) -> Event | None:
        """As much of the event as this seat may know."""

    @abstractmethod
    def disguise(self, state: S, seat: str | None, dice: Dice) -> None:
        """Changes, in place, all that this seat may not know. The conformance suite looks for leaks so."""

    @abstractmethod
    def caption(self, state: S) -> str:
        """How it stands, in a few words that anyone may read."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def resigned(self, state: S, seat: str) -> Outcome | None:
        """The outcome if this seat gives up now, or `None` to have the computer play on in it."""

    def abandoned(self, state: S) -> Outcome:
        """The outcome when the computer has been left to play alone."""
        return Outcome((), {}, "Everybody has left.", drawn=True)

    @abstractmethod
    def check(self, state: S) -> Iterator[str]:
        """Every invariant that is broken."""

    def figures(self, state: S) -> Mapping[str, int | None]:
        """What `simulate` reports of a final state. `None` is something that never happened."""
        return {}

    # The same for every game

    def read_options(self, typed: Mapping[str, str]) -> P:
        """A detail that is left blank is not given."""
        choices, details = self.choices(), self.details()
        chosen = {name: value for name, value in typed.items() if name not in details}
        for name, value in chosen.items():
            if name not in choices:
                names = ", ".join([*choices, *details])
                raise Refusal(f"There is no option called {name}. The options are: {names}.")
            if value not in choices[name].values:
                raise Refusal(f"{name} must be one of: {', '.join(choices[name].values)}.")
        given = {
            name: each.read(text) for name, each in details.items() if (text := typed.get(name, "").strip())
        }
        return msgspec.convert(
            chosen | ({"details": given} if given else {}), self.options_type, strict=False
        )

    def read_action(self, sent: bytes) -> A:
        action: A = read_as(self.action_type, sent, "move")
        return action

    def load(self, stored: bytes, version: int) -> S:
        if version == self.state_version:
            return msgspec.json.decode(stored, type=self.state_type)
        if version > self.state_version:
            raise Refusal("That game was saved by a newer release than this realm runs.")
        fields = msgspec.json.decode(stored)
        for each in range(version, self.state_version):
            self.upgrades[each](fields)
        return msgspec.convert(fields, self.state_type)

    def store(self, state: S) -> bytes:
        """Mappings keep their order, which is thus part of the state, and rules may rely on it."""
        return msgspec.json.encode(state)

    def act(self, state: S, seat: str, action: A, dice: Dice) -> Applied:
        """The one gate for people and bots."""
        if seat not in (acting := self.to_act(state)):
            raise Refusal("It is not your turn." if acting else "The game is over.")
        rolls = dice.counter
        applied = self.apply(state, seat, action, dice)
        return Applied(applied.events, applied.undoable and dice.counter == rolls)


# (content, view, dice): one or more actions, in order. The dice are its own. After an action that cannot be
# undone, the rest is dropped and it is asked again. It keeps nothing between calls.
Bot: TypeAlias = Callable[[Any, Any, Dice], Sequence[Action]]


@dataclass(frozen=True)
class Rulebook:
    engine: type[Engine[Any, Any, Any, Any]]
    bots: Mapping[str, Bot]  # the first fills seats and gives hints; one must be called "random"
    most_steps: int = 20_000  # a game between bots that runs longer counts as unfinished
    small_options: Mapping[str, str] = field(default_factory=dict)  # keep a test's game short

    @property
    def usual_bot(self) -> Bot:
        return next(iter(self.bots.values()))

    def bot_named(self, name: str | None) -> Bot:
        if name is not None and name not in self.bots:
            raise Refusal(f"There is no bot called {name}. The bots are: {', '.join(self.bots)}.")
        return self.usual_bot if name is None else self.bots[name]
