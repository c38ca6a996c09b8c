"""What enemies do besides walking. One that is netted or held does none of it."""

from castle_td.rules.battle import Battle
from castle_td.rules.events import Blasted, Fired, Healed, Leapt, Moved
from castle_td.rules.marching import is_free
from castle_td.rules.measures import SECOND, SQUARE, kings_moves, step_of
from castle_td.rules.mustering import bring_on
from castle_td.rules.riddles import ponder
from castle_td.rules.shooting import flight_time
from castle_td.rules.state import Bolt, Enemy
from castle_td.rules.targeting import defenders_near, enemies_near
from castle_td.rules.tricks import Blasts, EnemyTrick, Heals, Leaps, Raises, Riddles, Shoots
from castle_td.rules.wounds import destroy

BOLT_FLIGHT = 10  # squares a second
BOLT_SPREAD = 15  # percent, either way
SECOND_LOOK = SECOND // 2  # when a shooter finds nobody in range


def play_trick(battle: Battle, enemy: Enemy, trick: EnemyTrick) -> None:
    tick = battle.state.tick
    if not is_free(enemy, tick):
        if isinstance(trick, Raises):  # the spell must be begun again, or a moment's freedom would do
            enemy.next_trick = tick + 1 + trick.every
    elif isinstance(trick, Riddles):
        ponder(battle, enemy, trick)
    elif enemy.next_trick <= tick:
        _act(battle, enemy, trick)


def _act(battle: Battle, enemy: Enemy, trick: EnemyTrick) -> None:
    match trick:
        case Shoots():
            _shoot(battle, enemy, trick)
        case Heals():
            _heal(battle, enemy, trick)
        case Raises():
            _raise_dead(battle, enemy, trick)
        case Blasts():
            _blast(battle, enemy, trick)
        case Leaps():
            _leap(battle, enemy, trick)


def _shoot(battle: Battle, enemy: Enemy, trick: Shoots) -> None:
    tick = battle.state.tick
    if enemy.at * 100 < battle.terrain.end * trick.beyond:
        return
    targets = defenders_near(battle, enemy, trick.range)
    enemy.next_trick = tick + (trick.every if targets else SECOND_LOOK)
    for target in targets[:1]:
        lands = tick + flight_time(battle.terrain.square_at(enemy.at), target.square, BOLT_FLIGHT)
        damage = trick.damage * battle.dice.between(100 - BOLT_SPREAD, 100 + BOLT_SPREAD) // 100
        battle.state.bolts.append(Bolt(enemy.id, target.id, tick, lands, damage))
        battle.tell(Fired(tick, enemy.id, target.id, lands))


def _heal(battle: Battle, enemy: Enemy, trick: Heals) -> None:
    enemy.next_trick = battle.state.tick + trick.every
    near = enemies_near(battle, battle.terrain.square_at(enemy.at), trick.range) if trick.range else [enemy]
    if hurt := [each for each in near if each.life < each.full]:
        battle.tell(Healed(battle.state.tick, enemy.id, trick.range))
    for each in hurt:
        each.life = min(each.full, each.life + each.full * trick.percent // 100)
        battle.touched[each.id] = each


def _raise_dead(battle: Battle, enemy: Enemy, trick: Raises) -> None:
    enemy.next_trick = battle.state.tick + trick.every
    if enemy.tricks_done < trick.most:
        bring_on(battle, trick.kinds[enemy.tricks_done % len(trick.kinds)], enemy.at, enemy)
        enemy.tricks_done += 1


def _blast(battle: Battle, enemy: Enemy, trick: Blasts) -> None:
    state, terrain = battle.state, battle.terrain
    here = terrain.square_at(enemy.at)
    standing = (each for each in terrain.storm_stones if each not in state.blasted)
    if not (stone := next((each for each in standing if kings_moves(here, each) <= trick.range), None)):
        return
    enemy.next_trick = state.tick + trick.every
    near = (each for each in terrain.grass if kings_moves(stone, each) <= trick.radius)
    squares = [each for each in near if each not in state.blasted]
    state.blasted += squares
    battle.tell(Blasted(state.tick, enemy.id, stone, squares))
    for defender in [each for each in battle.garrison() if each.square in squares]:
        destroy(battle, defender, "blasted", enemy.id)


def _leap(battle: Battle, enemy: Enemy, trick: Leaps) -> None:
    tick = battle.state.tick
    if not enemy.leap and (leap := battle.terrain.leaps.get(step_of(enemy.at))):
        enemy.leap, enemy.pace = (tick, tick + trick.lasts), 0
        battle.tell(Leapt(tick, enemy.id, enemy.at, tick + trick.lasts, leap.end * SQUARE))


def alight(battle: Battle, enemy: Enemy) -> None:
    """The end of a leap. It eats those that it passed over, but nothing on the road."""
    leap = battle.terrain.leaps[step_of(enemy.at)]
    for defender in [each for each in battle.garrison() if each.square in leap.over]:
        destroy(battle, defender, "eaten", enemy.id)
    enemy.at, enemy.leap = leap.end * SQUARE, None
    battle.tell(Moved(battle.state.tick, enemy.id, enemy.at, 0))
