"""The daily challenge: the usual game, in which the people score even if they lose."""

from msgspec.structs import replace

from portal.kit.engine import Outcome
from spiders.rules.engine import SpidersEngine
from spiders.rules.state import PEOPLE, State

FIRST_TURN = 2  # of the people
FOR_A_KILL = 5
FOR_A_TURN = 10
FOR_A_WIN = 1000  # besides the usual score, and more than any other ending gives


class StandEngine(SpidersEngine):
    def outcome(self, state: State) -> Outcome | None:
        outcome = super().outcome(state)
        return _rescored(state, outcome) if outcome else None

    def resigned(self, state: State, seat: str) -> Outcome:
        return _rescored(state, super().resigned(state, seat))


def _rescored(state: State, outcome: Outcome) -> Outcome:
    if PEOPLE in outcome.winners:
        score = FOR_A_WIN + outcome.scores[PEOPLE]
    else:
        kills, turns = (
            state.spawned - len(state.spiders),
            max(0, state.turn - FIRST_TURN),
        )
        score = min(FOR_A_WIN - 1, kills * FOR_A_KILL + turns * FOR_A_TURN)
    return replace(outcome, scores=outcome.scores | {PEOPLE: score})
