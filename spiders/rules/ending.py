"""Winning, drawing and the score.

Sides can be kept apart in more ways than could be listed: by walls of eggs that a cap keeps from hatching,
by a champion whom too few are left to kill, by a rabbit that runs for ever. In every one of them nobody
dies, so that is the test of a draw. The last turn ends a game in which eggs are laid as fast as they are
broken.
"""

from portal.kit.engine import Outcome
from spiders.rules.board import Board, enemy_of
from spiders.rules.state import PEOPLE, SPIDERS, State

QUIET_TURNS = 10
LAST_TURN = 60

# A win scores the level's points for each of these.
WIN_SHARES = 20
PAR_TURNS = 30  # one more for each turn short of it, and the people one for each survivor


def turns_to_draw(state: State) -> int:
    return min(state.last_death + QUIET_TURNS, LAST_TURN) - state.turn + 1


def is_over(state: State) -> bool:
    return not state.people or not state.spiders or turns_to_draw(state) <= 0


def outcome_of(board: Board) -> Outcome | None:
    state = board.state
    living, turns = len(state.people), max(0, PAR_TURNS - state.turn)
    if not state.spiders:
        everybody = len(board.content.members(state.options.group))
        words = f"The last spider dies on turn {state.turn}. {living} of {everybody} lived to see it."
        return _victory(board, PEOPLE, WIN_SHARES + turns + living, words)
    if not state.people:
        words = f"The spiders devour the last of the people on turn {state.turn}."
        return _victory(board, SPIDERS, WIN_SHARES + 2 * turns, words)
    if is_over(state):
        why = (
            f"{LAST_TURN} turns have passed"
            if state.turn > LAST_TURN
            else "Neither side can get at the other"
        )
        words = f"{why}, and the castle is divided between them. It is a draw."
        return Outcome((), {PEOPLE: living, SPIDERS: 0}, words, drawn=True)
    return None


def resignation(board: Board, seat: str) -> Outcome:
    deed = "The people abandon the castle" if seat == PEOPLE else "The spiders scuttle away"
    return _victory(board, enemy_of(seat), WIN_SHARES, f"{deed} on turn {board.state.turn}.")


def _victory(board: Board, seat: str, shares: int, words: str) -> Outcome:
    level = board.content.levels[str(board.state.options.level)]
    points = level.people_points if seat == PEOPLE else level.spider_points
    return Outcome((seat,), {PEOPLE: 0, SPIDERS: 0} | {seat: points * shares}, words)
