"""The busiest field that the rules promise to keep up with, for tests and benchmarks."""

from itertools import cycle

from castle_td.rules.battle import Battle
from castle_td.rules.engine import CastleEngine
from castle_td.rules.measures import kings_moves
from castle_td.rules.mustering import bring_on
from castle_td.rules.state import Defender, Options, Phase, State
from portal.kit.dice import Dice

ENEMIES = 150
BREEDS = ("orc", "zombie", "troll", "shaman", "bandit", "slime", "ogre", "gorilla", "mummy", "goblin")
# Sixty within an upkeep of 60 can only be the humblest.
DEFENDERS = {"archer": 30, "blowgunner": 24, "trap": 6}
LIFE = 900_000  # nobody dies, so the field stays full


def crowded(content, defenders=DEFENDERS) -> State:
    """Running, in the middle of a wave that lasts over a minute. Other `defenders` may break the upkeep."""
    engine, options = CastleEngine(content), Options(difficulty="very_hard")
    dice = Dice.seeded("crowd")
    state = engine.setup(options, dice)
    state.phase, state.cleared = Phase.FIGHTING, 20
    state.players["blue"].levels = {slug: track.top for slug, track in content.tracks.items()}
    battle = Battle(engine.campaign(options), state, dice)
    _post_defenders(battle, defenders)
    for place, breed in zip(range(ENEMIES), cycle(BREEDS), strict=False):
        enemy = bring_on(battle, breed, place * 100)
        enemy.life = enemy.full = LIFE
    _slow_the_march(battle)
    return state


def _post_defenders(battle, defenders):
    road = battle.terrain.road
    sites = {
        False: (
            square for square in battle.terrain.grass if any(kings_moves(square, it) == 1 for it in road)
        ),
        True: iter(road[5::5]),
    }
    for kind, count in defenders.items():
        stats = battle.stats("blue", kind)
        for _ in range(count):
            square = next(sites[battle.content.defenders[kind].on_road])
            it = Defender(battle.new_id(), kind, "blue", square, stats.life, stats.charges, False)
            battle.state.defenders[it.id] = it


def _slow_the_march(battle):
    """Frost that never thaws keeps the crowd on the road."""
    for enemy in battle.state.enemies.values():
        enemy.frozen, enemy.slowed = 10_000, 65
