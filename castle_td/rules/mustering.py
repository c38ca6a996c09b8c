"""How enemies come onto the road."""

from castle_td.rules.battle import Battle
from castle_td.rules.events import Appeared
from castle_td.rules.riddles import pose_riddle
from castle_td.rules.state import Column, Enemy
from castle_td.rules.tricks import Raises, Riddles
from castle_td.rules.viewing import enemy_view


def form_columns(battle: Battle) -> None:
    state, campaign = battle.state, battle.campaign
    for troop in campaign.wave(state.wave).troops:
        fewest, most = campaign.headcount(troop)
        count = battle.dice.between(fewest, most) if most > fewest else fewest
        state.columns.append(Column(troop.kind, count, troop.gap, troop.delay, troop.waits))


def muster(battle: Battle) -> None:
    state = battle.state
    if state.columns and not state.enemies:
        state.columns[0].waits = False
    for column in state.columns:
        if column.waits:
            break
        column.wait -= 1
        if column.wait <= 0:
            column.left, column.wait = column.left - 1, column.gap
            bring_on(battle, column.kind)
    state.columns = [column for column in state.columns if column.left]


def bring_on(battle: Battle, kind: str, at: int = 0, parent: Enemy | None = None) -> Enemy:
    state, trick = battle.state, battle.content.enemies[kind].trick
    life = battle.campaign.life(kind, state.wave)
    enemy = Enemy(battle.new_id(), kind, life, life, at, summoned=parent is not None)
    state.enemies[enemy.id] = enemy
    battle.tell(Appeared(state.tick, enemy_view(battle, enemy), state.to_come, parent.id if parent else None))
    if isinstance(trick, Raises):
        enemy.next_trick = state.tick + trick.every
    elif isinstance(trick, Riddles):
        pose_riddle(battle, enemy, trick)
    return enemy
