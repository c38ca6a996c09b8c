"""An Agent's own small life: a few safe fights at some hour of the day, as any casual player might have."""

from kingdoms.bots import player
from kingdoms.bots.view import Move, Style, View, make
from kingdoms.rules import vault
from kingdoms.rules.turn import Turn
from portal.kit.amounts import All

FIGHTS = (2, 6)
MOST_MOVES = 500


def go_out(turn: Turn) -> bool:
    """Says whether it went. It counts as play, or an Agent would be seen to retire straight from a fight."""
    lord = turn.lord
    lord.today.outing_at = 0
    if lord.fighting or lord.room:  # its master is visiting
        return False
    view = View(lord, turn.day, turn.settings, turn.content.public, list)
    style = Style(fights=turn.dice.between(*FIGHTS))
    for _ in range(MOST_MOVES):
        if not (move := _next_move(view, style)):
            break
        move.rule(turn, *move.arguments)
    return True


def _next_move(view: View, style: Style) -> Move | None:
    if view.lord.fight and view.lord.fighting:
        return player.fight_on(view, view.lord.fight)
    return player.hunt_monsters(view, style) or (make(vault.deposit, All.ALL) if view.lord.gold else None)
