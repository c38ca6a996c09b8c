"""A made-up match game, so that the portal's tests depend on no real one.

Each player hides pebbles in a fist, one at a time, and closes it. When both are closed, each adds a die,
and the higher total takes the round. They fill their fists at once or in turn.
"""

from typing import Annotated

from msgspec import Meta, Struct

from portal.kit.content import Content, Entry, Fault
from portal.kit.engine import Action, Applied, Choice, Engine, Event, Options, Outcome, Rulebook
from portal.kit.refusal import Refusal

SEATS = {"left": "Left hand", "right": "Right hand"}


class Bag(Entry):
    pebbles: int


class FistsContent(Content):
    bags: dict[str, Bag]

    def faults(self):
        if self.bags["usual"].pebbles < 1:
            yield Fault("bags", "usual", "pebbles", "must be 1 or more")


class FistsOptions(Options):
    rounds: int = 1
    order: str = "in-turn"


class Hand(Struct):
    pebbles: Annotated[int, Meta(ge=0)] = 0
    is_closed: bool = False
    rounds_won: int = 0


class State(Struct):
    options: FistsOptions
    hands: dict[str, Hand]
    round: int = 1


class Add(Action, tag="add"):
    pebbles: Annotated[int, Meta(ge=1)] = 1


class Close(Action, tag="close"):
    pass


class Added(Event, tag="added"):
    seat: str
    pebbles: int


class Opened(Event, tag="opened"):
    totals: dict[str, int]


class View(Struct):
    round: int
    closed: list[str]
    pebbles: int | None


class Fists(Engine):
    options_type, state_type, action_type = FistsOptions, State, Add | Close

    def choices(self):
        return {
            "rounds": Choice("Rounds", {"1": "One", "3": "Three"}),
            "order": Choice("Order", {"in-turn": "In turn", "together": "Together"}),
        }

    def seats(self, options):
        return SEATS

    def setup(self, options, dice):
        return State(options, {seat: Hand() for seat in SEATS})

    def to_act(self, state):
        unclosed = [seat for seat, hand in state.hands.items() if not hand.is_closed]
        return [] if self.outcome(state) else unclosed[: 1 if state.options.order == "in-turn" else None]

    def apply(self, state, seat, action, dice):
        hand = state.hands[seat]
        if isinstance(action, Add):
            if hand.pebbles + action.pebbles > self.content.bags["usual"].pebbles:
                raise Refusal("Your bag is empty.")
            hand.pebbles += action.pebbles
            return Applied([Added(seat, action.pebbles)], undoable=True)
        hand.is_closed = True
        return Applied([] if self.to_act(state) else [self._open(state, dice)], undoable=True)

    def _open(self, state, dice):
        totals = {seat: hand.pebbles + dice.between(1, 6) for seat, hand in state.hands.items()}
        for seat, hand in state.hands.items():
            hand.rounds_won += totals[seat] > min(totals.values())
            hand.pebbles, hand.is_closed = 0, False
        state.round += 1
        return Opened(totals)

    def scenery(self, options):
        return {"bag": self.content.bags["usual"].pebbles}

    def view(self, state, seat):
        closed = [each for each, hand in state.hands.items() if hand.is_closed]
        return View(state.round, closed, state.hands[seat].pebbles if seat else None)

    def visible(self, event, seat):
        return None if isinstance(event, Added) and event.seat != seat else event

    def disguise(self, state, seat, dice):
        for each, hand in state.hands.items():
            if each != seat:
                hand.pebbles = dice.below(3)

    def caption(self, state):
        return f"Round {state.round}"

    def outcome(self, state):
        if state.round <= state.options.rounds:
            return None
        scores = {seat: 10 * hand.rounds_won for seat, hand in state.hands.items()}
        winners = tuple(seat for seat in scores if scores[seat] > min(scores.values()))
        return Outcome(winners, scores, f"{SEATS[winners[0]]} wins." if winners else "Even.", not winners)

    def resigned(self, state, seat):
        (winner,) = SEATS.keys() - {seat}
        return Outcome((winner,), {seat: 0, winner: 1}, f"{SEATS[seat]} gives up.")

    def check(self, state):
        if list(state.hands) != list(SEATS):
            yield "there are not two hands"
        if any(hand.pebbles > self.content.bags["usual"].pebbles for hand in state.hands.values()):
            yield "a fist holds more than its bag"


def frugal(content, view, dice):
    return [Close()] if view.pebbles else [Add(), Close()]


def erratic(content, view, dice):
    return [Add() if view.pebbles < content.bags["usual"].pebbles and dice.chance(70) else Close()]


RULEBOOK = Rulebook(Fists, {"frugal": frugal, "random": erratic})
CONTENT = FistsContent({"usual": Bag(pebbles=100)})
