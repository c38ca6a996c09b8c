"""Lurkers, for 2 to 11 empires in a cluster of 60 to 500 planets.

All give their orders at once, and the host then runs the turn. The Lurkers come in through its two hooks.
"""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from lurkers.rules.addon.hooks import LURKERS
from lurkers.rules.forecasts.display import changes, displayed
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.turn import run_turn
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.domain import Domain
from lurkers.rules.model.orders import Order
from lurkers.rules.model.state import Options, State
from lurkers.rules.model.view import View
from lurkers.rules.orders.dispatch import give
from lurkers.rules.viewing import public_view, view_for
from portal.kit.dice import Dice
from portal.kit.engine import Applied, Choice, Event, Outcome
from portal.kit.simultaneous import Change, SimultaneousEngine


class TurnBegan(Event, frozen=True, tag="turn-began"):
    """The only event. What happened is in each empire's reports."""

    turn: int


class LurkersEngine(SimultaneousEngine[LurkersContent, Options, State, Order]):
    options_type = Options
    state_type = State
    action_type = Order
    view_type = View
    question_type = Struct
    details_follow = ("mode", "preset")

    def choices(self) -> Mapping[str, Choice]:
        raise NotImplementedError

    def seats(self, options: Options) -> Mapping[str, str]:
        raise NotImplementedError

    def setup(self, options: Options, dice: Dice) -> State:
        raise NotImplementedError

    def to_act(self, state: State) -> Sequence[str]:
        return [] if state.ending else [seat for seat in state.scores[0] if not state.empires[seat].fell_in]

    def apply(self, state: State, seat: str, action: Order, dice: Dice) -> Applied:
        give(Domain.in_state(self.content, state, seat), action)
        return Applied(())

    def amend(self, view: View, order: Order) -> Sequence[Change]:
        domain = Domain.in_view(self.content, view)
        give(domain, order)
        return list(changes(view, domain, order))

    def resolve(self, state: State, dice: Dice) -> Sequence[Event]:
        run_turn(Galaxy(self.content, state, dice), LURKERS)
        return [TurnBegan(state.turn)]

    def scenery(self, options: Options) -> object:
        return self.content

    def view(self, state: State, seat: str | None) -> View:
        return public_view(state) if seat is None else view_for(state, seat)

    def display(self, view: View) -> View:
        return displayed(self.content, view)

    def answer(self, view: View, question: Struct) -> object:
        raise NotImplementedError

    def visible(self, event: Event, seat: str | None) -> Event:
        return event

    def disguise(self, state: State, seat: str | None, dice: Dice) -> None:
        raise NotImplementedError

    def caption(self, state: State) -> str:
        raise NotImplementedError

    def outcome(self, state: State) -> Outcome | None:
        raise NotImplementedError

    def resigned(self, state: State, seat: str) -> None:
        return None

    def check(self, state: State) -> Iterator[str]:
        raise NotImplementedError
