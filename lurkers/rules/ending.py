"""Who has won, judged from the public score."""

from lurkers.rules.addon.victory import team_ending
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.state import MOST_TURNS, Ending, Mode, State
from portal.kit.engine import Outcome


def standing(state: State) -> list[str]:
    """The seats that have not fallen."""
    return [seat for seat in state.scores[0] if not state.empires[seat].fell_in]


def ending_of(content: LurkersContent, state: State) -> Ending | None:
    if state.menace and state.options.mode is Mode.TEAM:
        return team_ending(state, state.menace)
    if not (seats := standing(state)):
        return Ending((), "No empire is left. The cluster is dark.")
    if len(seats) == 1:
        return Ending(tuple(seats), f"{_named(content, seats)} are the last empire standing.")
    if conquerors := _conquerors(state):
        held = f"{state.scores[-1][conquerors[0]].planets} of the {len(state.planets)} planets"
        each = " each" if len(conquerors) > 1 else ""
        return Ending(tuple(conquerors), f"{_named(content, conquerors)}{each} hold {held}.")
    if state.turn > (last := state.options.turns or MOST_TURNS):
        return on_points(content, state, f"The {last} turns are over.")
    return None


def on_points(content: LurkersContent, state: State, reason: str) -> Ending:
    points = {seat: state.scores[-1][seat].points for seat in standing(state)}
    best = _highest(points)
    words = f"{reason} {_named(content, best)} have the highest score, {points[best[0]]:,}."
    return Ending(tuple(best), words)


def outcome_of(state: State, ending: Ending) -> Outcome:
    return Outcome(
        ending.winners, {seat: each.points for seat, each in state.scores[-1].items()}, ending.words
    )


def _conquerors(state: State) -> list[str]:
    planets = {seat: score.planets for seat, score in state.scores[-1].items()}
    share = state.options.share
    return _highest(planets) if share and 100 * max(planets.values()) >= share * len(state.planets) else []


def _highest(counts: dict[str, int]) -> list[str]:
    most = max(counts.values())
    return [seat for seat, count in counts.items() if count == most]


def _named(content: LurkersContent, seats: list[str]) -> str:
    *others, last = (content.races[seat].name for seat in seats)
    return f"The {', '.join(others)} and {last}" if others else f"The {last}"
