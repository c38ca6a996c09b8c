"""The five phases of a turn. One in which there is nothing to do passes by itself."""

from itertools import pairwise

from spiders.rules.board import Board, Play
from spiders.rules.combat import resolve_attacks
from spiders.rules.ending import is_over
from spiders.rules.events import PhaseBegan
from spiders.rules.growth import growth_choices
from spiders.rules.movement import march
from spiders.rules.state import ATTACK_PHASES, MOVE_PHASES, Phase
from spiders.rules.targets import Battlefield

_FOLLOWING = dict(pairwise([*Phase, Phase.PERSON_MOVE]))


def begin_phase(play: Play) -> None:
    state = play.state
    if state.phase in MOVE_PHASES:
        for who, creature in play.friends.items():
            creature.moves = play.stats(who).move
    skipped = not _anything_to_do(play)
    play.tell(PhaseBegan(state.turn, state.phase, skipped))
    if skipped:
        end_phase(play)


def end_phase(play: Play) -> None:
    state = play.state
    if state.phase in MOVE_PHASES:
        march(play)
        for creature in play.friends.values():
            creature.moves = 0
    elif state.phase in ATTACK_PHASES:
        resolve_attacks(play)
    if is_over(state):
        return
    state.phase = _FOLLOWING[state.phase]
    if state.phase is Phase.PERSON_MOVE:
        state.turn += 1
    if not is_over(state):
        begin_phase(play)


def _anything_to_do(board: Board) -> bool:
    if board.state.phase in MOVE_PHASES:
        return any(creature.moves for creature in board.friends.values())
    if board.state.phase in ATTACK_PHASES:
        return Battlefield(board).anyone_can_attack()
    return any(growth_choices(board).values())
