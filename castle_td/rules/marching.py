"""Enemies walk the road until a boulder or the gates stop them, and batter whichever it is."""

from castle_td.rules.battle import Battle
from castle_td.rules.entries import Breed
from castle_td.rules.events import Battered, Moved
from castle_td.rules.measures import SECOND, SQUARE
from castle_td.rules.state import Defender, Enemy
from castle_td.rules.tricks import Rages
from castle_td.rules.wounds import lose_life, wound

STANDOFF = 600  # how far short of a boulder's middle they stop, which is still in the square before it


def is_free(enemy: Enemy, tick: int) -> bool:
    return enemy.netted <= tick and enemy.held <= tick


def steer(battle: Battle) -> None:
    """Sets each enemy's pace for the next tick."""
    tick, breeds, end = battle.state.tick, battle.content.enemies, battle.terrain.end
    stops = list(_stops(battle))
    for enemy in battle.state.enemies.values():
        pace = 0
        if is_free(enemy, tick) and not enemy.leap:
            breed = breeds[enemy.kind]
            stop = _next_stop(stops, enemy.at, end) if stops and not breed.flies else end
            pace = min(_speed(enemy, breed, tick), stop - enemy.at)
        if pace != enemy.pace:
            enemy.pace = pace
            battle.tell(Moved(tick, enemy.id, enemy.at, pace))


def _stops(battle: Battle) -> dict[int, Defender]:
    return {step * SQUARE - STANDOFF: boulder for step, boulder in battle.boulders().items()}


def _next_stop(stops: list[int], at: int, end: int) -> int:
    for stop in stops:
        if stop >= at:
            return stop
    return end


def _speed(enemy: Enemy, breed: Breed, tick: int) -> int:
    speed, trick = breed.speed, breed.trick
    if type(trick) is Rages and enemy.life * 100 < enemy.full * trick.below:
        speed = trick.speed
    return speed * (100 - enemy.slowed) // 100 if enemy.frozen > tick else speed


def batter(battle: Battle) -> None:
    """Each that has been stopped strikes once a second."""
    state, tick = battle.state, battle.state.tick
    halted = [each for each in state.enemies.values() if not each.pace and each.next_blow <= tick]
    if not (able := [each for each in halted if each.life and is_free(each, tick)]):
        return
    stops = _stops(battle)
    for enemy in able:
        boulder = stops.get(enemy.at)
        if boulder and boulder.id in state.defenders and not battle.content.enemies[enemy.kind].flies:
            battle.tally(boulder.seat, boulder.kind).blocked += 1
            wound(battle, boulder, _swing(battle, enemy), "smashed", enemy.id)
    if at_the_gates := [each for each in able if each.at == battle.terrain.end]:
        _batter_gates(battle, at_the_gates)


def _batter_gates(battle: Battle, enemies: list[Enemy]) -> None:
    state, oil = battle.state, battle.campaign.difficulty.oil
    for enemy in enemies:
        state.gates = max(0, state.gates - _swing(battle, enemy))
        if oil and not battle.content.enemies[enemy.kind].boss:
            lose_life(battle, enemy, -(-enemy.full * oil // 100))
    battle.tell(Battered(state.tick, [enemy.id for enemy in enemies], state.gates))


def _swing(battle: Battle, enemy: Enemy) -> int:
    enemy.next_blow = battle.state.tick + SECOND
    return battle.campaign.blow(enemy.kind, battle.state.wave)
