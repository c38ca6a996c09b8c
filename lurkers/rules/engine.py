"""Lurkers, for 2 to 11 empires in a cluster of 60 to 500 planets.

All give their orders at once, and the host then runs the turn. The Lurkers come in through its two hooks.
"""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from lurkers.rules.addon.configuration import details_of
from lurkers.rules.addon.hooks import LURKERS, lie_in_wait
from lurkers.rules.disguises import change_secrets
from lurkers.rules.ending import ending_of, on_points, outcome_of, standing
from lurkers.rules.figures import figures_of
from lurkers.rules.forecasts.battles import answer
from lurkers.rules.forecasts.display import changes, displayed
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.turn import run_turn
from lurkers.rules.invariants import breaches
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.domain import Domain
from lurkers.rules.model.orders import Order
from lurkers.rules.model.questions import Question
from lurkers.rules.model.state import Options, State
from lurkers.rules.model.view import View
from lurkers.rules.opening.choices import choices_of
from lurkers.rules.opening.setup import races_in, set_up
from lurkers.rules.orders.dispatch import give
from lurkers.rules.viewing import public_view, view_for, whole_view
from portal.kit.dice import Dice
from portal.kit.engine import Applied, Choice, Detail, Event, Outcome
from portal.kit.simultaneous import Change, SimultaneousEngine
from portal.kit.text import counted


class TurnBegan(Event, frozen=True, tag="turn-began"):
    """The only event. What happened is in each empire's reports."""

    turn: int


class LurkersEngine(SimultaneousEngine[LurkersContent, Options, State, Order]):
    options_type = Options
    state_type = State
    action_type = Order
    view_type = View
    question_type = Question
    details_follow = ("mode", "preset")

    def choices(self) -> Mapping[str, Choice]:
        return choices_of(self.content)

    def details(self) -> Mapping[str, Detail]:
        return details_of(self.content)

    def seats(self, options: Options) -> Mapping[str, str]:
        return {race: self.content.races[race].name for race in races_in(self.content, options)}

    def setup(self, options: Options, dice: Dice) -> State:
        return set_up(self.content, options, dice, lie_in_wait)

    def to_act(self, state: State) -> Sequence[str]:
        return [] if state.ending else standing(state)

    def apply(self, state: State, seat: str, action: Order, dice: Dice) -> Applied:
        give(Domain.in_state(self.content, state, seat), action)
        return Applied(())

    def amend(self, view: View, order: Order) -> Sequence[Change]:
        domain = Domain.in_view(self.content, view)
        give(domain, order)
        return list(changes(view, domain, order))

    def resolve(self, state: State, dice: Dice) -> Sequence[Event]:
        run_turn(Galaxy(self.content, state, dice), LURKERS)
        state.ending = state.ending or ending_of(self.content, state)
        return [TurnBegan(state.turn)]

    def scenery(self, options: Options) -> object:
        return replace(self.content, voice={})  # which would tell the mood behind each line

    def view(self, state: State, seat: str | None) -> View:
        return public_view(state) if seat is None else view_for(state, seat)

    def hindsight(self, state: State) -> View:
        return whole_view(self.content, state)

    def display(self, view: View) -> View:
        return displayed(self.content, view)

    def answer(self, view: View, question: Question) -> object:
        return answer(self.content, view.options, question)

    def visible(self, event: Event, seat: str | None) -> Event:
        return event

    def disguise(self, state: State, seat: str | None, dice: Dice) -> None:
        change_secrets(state, seat, dice)

    def caption(self, state: State) -> str:
        if state.ending:
            return f"Over after {counted(state.turn - 1, 'turn')}"
        return f"Turn {state.turn} of {state.options.turns}" if state.options.turns else f"Turn {state.turn}"

    def outcome(self, state: State) -> Outcome | None:
        return outcome_of(state, state.ending) if state.ending else None

    def abandoned(self, state: State) -> Outcome:
        return outcome_of(state, state.ending or on_points(self.content, state, "Every player has gone."))

    def figures(self, state: State) -> Mapping[str, int | None]:
        return figures_of(state)

    def resigned(self, state: State, seat: str) -> None:
        return None

    def check(self, state: State) -> Iterator[str]:
        return breaches(self.content, state)
