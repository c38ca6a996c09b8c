"""What an engine adds to the contract when all its seats give their orders at once."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple, TypeAlias

import msgspec
from msgspec import Struct

from portal.kit.dice import Dice
from portal.kit.engine import A, Action, Applied, C, Engine, Event, P, S, read_as
from portal.kit.refusal import Refusal


class Host(Action, frozen=True, tag="host"):
    """A turn, as the log records it."""

    orders: dict[str, list[Any]]  # by seat


class Change(NamedTuple):
    """A part of a displayed view, and what it now is."""

    path: tuple[str | int, ...]
    value: object


class SimultaneousEngine(Engine[C, P, S, A]):
    """A seat's orders are a draft, tried on its own view, until the host carries them all out.

    An order changes only what is its seat's own, and rolls no dice. `amend` and `apply` must agree on it.
    A bot gives a whole turn's orders, perhaps none, and must leave its view as it found it.
    """

    view_type: ClassVar[type[Struct]]
    question_type: ClassVar[Any]  # the union of what a screen may ask

    @abstractmethod
    def amend(self, view: Any, order: A) -> Sequence[Change]:
        """Raises a `Refusal`, or changes the view in place and says how its display has changed."""

    @abstractmethod
    def display(self, view: Any) -> Struct:
        """The view with whatever a screen needs worked out, such as forecasts."""

    @abstractmethod
    def answer(self, view: Any, question: Any) -> object:
        """Changes nothing, and is quick."""

    @abstractmethod
    def resolve(self, state: S, dice: Dice) -> Sequence[Event]:
        """The rest of the turn, once the orders have been applied."""

    def host(self, state: S, orders: Mapping[str, Sequence[A]], dice: Dice) -> Applied:
        for seat, given in orders.items():
            for order in given:
                with suppress(Refusal):  # it was drafted under an earlier release's rules, or by a bot
                    self.act(state, seat, order, dice)
        return Applied(self.resolve(state, dice))

    def load_view(self, stored: bytes) -> Any:
        return msgspec.json.decode(stored, type=self.view_type)

    def read_question(self, sent: bytes) -> Any:
        return read_as(self.question_type, sent, "question")


AnySimultaneousEngine: TypeAlias = SimultaneousEngine[Any, Any, Any, Any]
