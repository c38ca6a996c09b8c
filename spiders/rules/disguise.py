"""All that a seat can hide is what it means to do. A weapon's effect is no secret: it is not yet drawn."""

from portal.kit.dice import Dice
from spiders.rules.board import Board
from spiders.rules.state import ATTACK_PHASES, PEOPLE, SPIDERS, Attack
from spiders.rules.targets import Battlefield


def change_secrets(board: Board, watcher: str | None, dice: Dice) -> None:
    for seat in (PEOPLE, SPIDERS):
        if seat != watcher:
            _change_orders(board, seat, dice)
    if board.state.phase in ATTACK_PHASES and board.state.phase.seat != watcher:
        _change_attacks(board, dice)


def _change_orders(board: Board, seat: str, dice: Dice) -> None:
    for who in board.side(seat):
        if not board.state.orders.pop(who, None):
            board.state.orders[who] = dice.pick(list(board.plan.rooms))


def _change_attacks(board: Board, dice: Dice) -> None:
    field, attacks = Battlefield(board), board.state.attacks
    if attacks:
        attacks.clear()
        return
    for who in board.friends:
        if choices := [Attack(each, armed) for armed in (False, True) for each in field.targets(who, armed)]:
            attacks[who] = dice.pick(choices)
