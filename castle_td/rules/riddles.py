"""While a riddle stands, only the kind of defender that answers it can hurt the one who asked."""

from castle_td.rules.battle import Battle
from castle_td.rules.events import Riddled
from castle_td.rules.state import Enemy
from castle_td.rules.tricks import Riddles


def pose_riddle(battle: Battle, enemy: Enemy, trick: Riddles) -> None:
    """Never with the same answer twice running, if there is another."""
    state, riddles = battle.state, battle.content.riddles
    last = riddles[state.riddle].answer if state.riddle else None
    state.riddle = battle.dice.pick([slug for slug in riddles if riddles[slug].answer != last] or [*riddles])
    enemy.next_trick = state.tick + trick.every
    battle.tell(Riddled(state.tick, riddles[state.riddle].text))


def ponder(battle: Battle, enemy: Enemy, trick: Riddles) -> None:
    """It asks anew when it tires of waiting, and whenever another part of its life has gone."""
    parts_lost = (enemy.full - enemy.life) * trick.parts // enemy.full
    if parts_lost > enemy.tricks_done or enemy.next_trick <= battle.state.tick:
        enemy.tricks_done = parts_lost
        pose_riddle(battle, enemy, trick)


def forget_riddle(battle: Battle) -> None:
    """Once nobody is left to ask it."""
    state, breeds = battle.state, battle.content.enemies
    if not any(isinstance(breeds[each.kind].trick, Riddles) for each in state.enemies.values()):
        state.riddle = None
        battle.tell(Riddled(state.tick, None))
