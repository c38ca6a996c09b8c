"""What holds of every state that the rules can reach."""

from collections.abc import Iterator

from spiders.rules.board import Board
from spiders.rules.entries import BONFIRE, Role
from spiders.rules.state import ATTACK_PHASES, MOVE_PHASES
from spiders.rules.targets import Battlefield


def breaches(board: Board) -> Iterator[str]:
    yield from (f"room {room} is over full" for room, free in board.floor().items() if free < 0)
    yield from (f"the cap on {kind} is passed" for kind, more in board.headroom().items() if more < 0)
    yield from (f"too many of {weapon}" for weapon in board.content.weapons if board.stock(weapon) < 0)
    yield from (f"{effect} was drawn too often" for effect, left in board.deck().items() if left < 0)
    if len(set(board.state.fires)) < len(board.state.fires):
        yield "a room has two bonfires"
    yield from _creatures(board)
    yield from _intentions(board)


def _creatures(board: Board) -> Iterator[str]:
    state = board.state
    movers = board.friends if state.phase in MOVE_PHASES else {}
    for who in (*state.people, *state.spiders):
        if not 0 <= board.creature(who).moves <= (board.stats(who).move if who in movers else 0):
            yield f"{who} has the wrong number of moves"
    for who, person in state.people.items():
        if person.weapon == BONFIRE or (person.weapon and board.has_role(who, Role.WEAPONLESS)):
            yield f"{who} cannot carry {person.weapon}"


def _intentions(board: Board) -> Iterator[str]:
    state, field = board.state, Battlefield(board)
    for who, room in state.orders.items():
        if (who not in state.people and who not in state.spiders) or room not in board.plan.rooms:
            yield f"{who} has an impossible order"
    for who, attack in state.attacks.items():
        attacker = state.phase in ATTACK_PHASES and who in board.friends
        if not attacker or attack.target not in field.targets(who, attack.armed):
            yield f"{who} has an impossible attack"
