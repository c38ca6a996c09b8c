"""The defenders' attacks, and the landing of both sides' projectiles, which home and never miss."""

from itertools import islice

from castle_td.rules.battle import Battle
from castle_td.rules.entries import Attack
from castle_td.rules.events import Burst, Fired
from castle_td.rules.measures import SECOND, Square, kings_moves, step_of
from castle_td.rules.state import Defender, Enemy, Shot, Status
from castle_td.rules.targeting import prey_near
from castle_td.rules.tricks import Chills, Explodes, Poisons, Snares
from castle_td.rules.wounds import afflict, destroy, hold, strike, wound


def flight_time(origin: Square, target: Square, squares_a_second: int) -> int:
    return max(1, kings_moves(origin, target) * SECOND // squares_a_second) if squares_a_second else 0


def open_fire(battle: Battle) -> None:
    state, kinds = battle.state, battle.content.defenders
    if not state.enemies:
        return
    occupied = battle.crowd.keys()
    for defender in [each for each in state.defenders.values() if each.loaded <= state.tick]:
        kind = kinds[defender.kind]
        reach = battle.stats(defender.seat, defender.kind).range
        if not kind.attack or occupied.isdisjoint(
            battle.terrain.steps_near(defender.square, reach, kind.blind)
        ):
            continue
        if target := next(prey_near(battle, defender.kind, defender.square, reach, kind.blind), None):
            _fire(battle, defender, kind.attack, target)


def _fire(battle: Battle, defender: Defender, attack: Attack, target: Enemy) -> None:
    tick, step = battle.state.tick, step_of(target.at)
    lands = tick + flight_time(defender.square, battle.terrain.road[step], attack.flight)
    shot = Shot(defender.id, target.id, tick, lands, defender.seat, defender.kind, step)
    defender.loaded = tick + attack.reload
    battle.tell(Fired(tick, defender.id, target.id, lands))
    if lands > tick:
        battle.state.shots.append(shot)
    else:
        _land(battle, shot)
    if isinstance(battle.content.defenders[defender.kind].trick, Explodes):
        destroy(battle, defender, "exploded", None)


def land_projectiles(battle: Battle) -> None:
    state = battle.state
    shots, state.shots = state.shots, []
    for shot in shots:
        if shot.lands > state.tick:
            state.shots.append(shot)
        else:
            _land(battle, shot)
    for bolt in state.bolts:
        if bolt.lands <= state.tick and (defender := state.defenders.get(bolt.target)):
            wound(battle, defender, bolt.damage, "shot", bolt.source)
    state.bolts = [bolt for bolt in state.bolts if bolt.lands > state.tick]


def _land(battle: Battle, shot: Shot) -> None:
    kind = battle.content.defenders[shot.kind]
    if not kind.attack or not (victims := _victims(battle, shot, kind.attack)):
        return
    damage = battle.stats(shot.seat, shot.kind).damage
    if spread := kind.attack.spread:
        damage = damage * battle.dice.between(100 - spread, 100 + spread) // 100
    if isinstance(kind.trick, Poisons):
        _poison(battle, victims, damage, kind.trick, shot)
        return
    for enemy in victims:
        strike(battle, enemy, damage, kind.attack.harm, shot.seat, shot.kind)
    if isinstance(kind.trick, Chills):
        _chill(battle, victims, kind.trick)
    elif isinstance(kind.trick, Snares):
        hold(battle, victims, kind.trick.lasts, shot.seat, shot.kind)


def _victims(battle: Battle, shot: Shot, attack: Attack) -> list[Enemy]:
    """The target, and then those nearest to it."""
    target = battle.state.enemies.get(shot.target)
    victims = [target] if target and target.life and battle.share(target, shot.kind) else []
    if attack.victims == 1:
        return victims
    square = battle.terrain.road[step_of(target.at) if target else shot.step]
    battle.tell(Burst(battle.state.tick, shot.kind, square, attack.splash))
    bystanders = (each for each in prey_near(battle, shot.kind, square, attack.splash) if each is not target)
    return [*victims, *islice(bystanders, attack.victims - len(victims))]


def _poison(battle: Battle, victims: list[Enemy], venom: int, trick: Poisons, shot: Shot) -> None:
    for enemy in victims:
        enemy.venom += venom
        enemy.poisoner = shot.seat, shot.kind
    afflict(battle, victims, Status.POISONED, trick.lasts)


def _chill(battle: Battle, victims: list[Enemy], trick: Chills) -> None:
    for enemy in victims:
        enemy.slowed = trick.slows
    afflict(battle, victims, Status.FROZEN, trick.lasts)
