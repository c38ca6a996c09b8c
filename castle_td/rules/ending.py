"""Everybody wins or loses together. Once the last wave is cleared, no loop can take the victory away."""

from castle_td.rules.battle import Position
from portal.kit.engine import Outcome
from portal.kit.text import counted

WAVE_POINTS = 100  # so that one more wave always counts for more than sounder gates


def has_won(position: Position) -> bool:
    return position.state.cleared >= position.campaign.difficulty.last_wave


def outcome_as_it_stands(position: Position) -> Outcome:
    state = position.state
    score = position.campaign.difficulty.points * (state.cleared * WAVE_POINTS + state.gates_kept)
    winners = tuple(state.players) if has_won(position) else ()
    return Outcome(winners, dict.fromkeys(state.players, score), _words(position))


def _words(position: Position) -> str:
    state, difficulty = position.state, position.campaign.difficulty
    waves = f"{counted(state.cleared, 'wave')} on {difficulty.name}"
    if has_won(position):
        return f"The castle stood through {waves}."
    return f"The castle was given up after {waves}." if state.gates else f"The gates fell after {waves}."
