"""The fallen: their bounty, which all the players share, and their last acts."""

from castle_td.rules.battle import Battle
from castle_td.rules.events import Died, Lives
from castle_td.rules.measures import SQUARE
from castle_td.rules.mustering import bring_on
from castle_td.rules.riddles import forget_riddle
from castle_td.rules.state import Enemy
from castle_td.rules.targeting import defenders_near
from castle_td.rules.tricks import Drags, Riddles, Splits
from castle_td.rules.wounds import destroy

SCATTER = SQUARE // 3  # between the pieces of one that splits


def count_casualties(battle: Battle) -> None:
    if touched := battle.touched.values():
        battle.tell(Lives(battle.state.tick, [(enemy.id, enemy.life) for enemy in touched]))
    for enemy in touched:
        if not enemy.life:
            _bury(battle, enemy)


def _bury(battle: Battle, enemy: Enemy) -> None:
    breed = battle.content.enemies[enemy.kind]
    del battle.state.enemies[enemy.id]
    battle.tell(Died(battle.state.tick, enemy.id, 0 if enemy.summoned else _share_out(battle, breed.bounty)))
    match breed.last_act:
        case Drags(count=count, range=reach):
            for defender in defenders_near(battle, enemy, reach)[:count]:
                destroy(battle, defender, "dragged", enemy.id)
        case Splits(kind=kind, count=count):
            for place in range(count):
                bring_on(battle, kind, max(0, enemy.at - place * SCATTER), enemy)
    if isinstance(breed.trick, Riddles):
        forget_riddle(battle)


def _share_out(battle: Battle, bounty: int) -> int:
    """Evenly, whoever made the kill. The waves grow with the party, so the bounty on each need not."""
    state = battle.state
    share, state.small_change = divmod(state.small_change + bounty, len(state.players))
    for seat in state.players:
        battle.pay(seat, share)
    return share
