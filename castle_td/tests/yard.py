"""A small map with content of its own, in round numbers, so that tuning the real game breaks no test."""

from functools import cache
from pathlib import Path

import msgspec

from castle_td.rules.actions import Build, Go, Net
from castle_td.rules.battle import Battle
from castle_td.rules.content import CastleContent
from castle_td.rules.engine import CastleEngine
from castle_td.rules.marching import steer
from castle_td.rules.measures import SQUARE
from castle_td.rules.mustering import bring_on
from castle_td.rules.state import Column, Options
from portal.kit.content import load_content
from portal.kit.dice import Dice

SEEDS = Path(__file__).parents[2] / "seeds" / "castle_td"

# Step 0 is (0, 1), step 7 is (7, 1), step 11 is (7, 5) and step 17, before the gates, is (1, 5).
# The leap goes from step 5 to step 13.
PLAN = """
..........
S####1##..
.......#..
..*....#.~
.......#..
G####1##..
..........
"""
LAST_STEP = 17
LOOKS = {"blurb": "For tests.", "icon": "bowman", "colour": "#ffffff"}


def _defender(track="hunter", level=1, **fields):
    return {"track": track, "level": level, "price": 100, "upkeep": 2, "life": 50, "range": 2} | fields


def _attack(harm, damage=100, **fields):
    return {"harm": harm, "damage": damage, "reload": 10} | fields


def _enemy(**fields):
    return {"life": 1000, "speed": 100, "batters": 5, "bounty": 10} | fields


def _difficulty(damage, **fields):
    usual = {"blurb": "For tests.", "map": "yard", "last_wave": 2, "gold": 5000, "gates": 100, "mending": 10}
    return usual | {"damage": damage, "upkeep": 60, "points": 2} | fields


ROADWORK = {"track": "works", "level": 0, "on_road": True, "range": 0, "upkeep": 0}
DEFENDERS = {
    "archer": _defender(attack=_attack("arrows"), stronger=50, farther_at=[3]),
    "slinger": _defender(attack=_attack("arrows", spread=15, flight=5), range=4),
    "blowgunner": _defender(attack=_attack("poison", reload=100), trick={"does": "poisons", "lasts": 40}),
    "netter": _defender(
        range=4, trick={"does": "nets", "per_level": 2, "lasts": 50, "boss_lasts": 20, "boss_resists": 60}
    ),
    "mage": _defender("magic", attack=_attack("magic", splash=1, victims=3)),
    "sorceress": _defender(
        "magic", attack=_attack("frost"), trick={"does": "chills", "lasts": 5, "slows": 40}
    ),
    "elemental": _defender(
        "magic",
        range=1,
        attack=_attack("earth"),
        trick={"does": "quakes", "range": 3, "strength": 200, "lasts": 20},
    ),
    "slayer": _defender(attack=_attack("lances", 500)),
    "catapult": _defender(range=5, blind=2, attack=_attack("stones", flight=5, splash=1, victims=5)),
    "boulder": _defender(**ROADWORK, life=10, sturdier=100, resale=0, supply=2, trick={"does": "blocks"}),
    "trap": _defender(**ROADWORK, attack=_attack("traps", reload=30), trick={"does": "snares", "lasts": 15}),
    "tnt": _defender(**ROADWORK, attack=_attack("tnt", 300, splash=1, victims=9), trick={"does": "explodes"}),
}
ENEMIES = {
    "goblin": _enemy(),
    "rat": _enemy(life=200, speed=200),
    "knight": _enemy(armour=30),
    "scarab": _enemy(life=100, armour=900),
    "bat": _enemy(flies=True),
    "ogre": _enemy(boss=True),
    "gorilla": _enemy(trick={"does": "rages", "below": 60, "speed": 300}),
    "slime": _enemy(life=100, last_act={"does": "splits", "kind": "rat", "count": 2}),
    "shaman": _enemy(trick={"does": "heals", "range": 1, "percent": 10, "every": 20}),
    "harpy": _enemy(
        flies=True, trick={"does": "shoots", "range": 2, "damage": 20, "every": 10, "beyond": 50}
    ),
    "skeleton": _enemy(trick={"does": "shoots", "range": 2, "damage": 20, "every": 10}),
    "demon": _enemy(life=100, boss=True, last_act={"does": "drags", "count": 2, "range": 3}),
    "spider": _enemy(boss=True, trick={"does": "leaps", "lasts": 10}),
    "necromancer": _enemy(
        takes={"magic": 0, "tnt": 0},
        trick={"does": "raises", "kinds": ["skeleton", "knight"], "every": 30, "most": 3},
    ),
    "ice-wyrm": _enemy(life=5000, boss=True, takes={"tnt": 400}, otherwise=10),
    "chimera": _enemy(boss=True, trick={"does": "blasts", "range": 2, "radius": 1, "every": 10}),
    "wizard": _enemy(boss=True, trick={"does": "riddles", "every": 50, "parts": 2}),
}
TABLES = {
    "maps": {"yard": {"name": "Yard", "plan": PLAN}},
    "difficulties": {
        "easy": _difficulty(175, oil=25),
        "plain": _difficulty(100),
        "medium": _difficulty(125, finale=[150]),
        "very-hard": _difficulty(80, loop=200),
    },
    "parties": {
        str(size): {"length": 50 + 50 * size, "boss_life": 80 + 20 * size, "gold": 50 + 50 * size}
        for size in (1, 2, 3, 4)
    },
    "tracks": {
        "hunter": {"start": 1, "prices": [200, 400]},
        "magic": {"prices": [300]},
        "works": {"prices": [100]},
    },
    "defenders": DEFENDERS,
    "enemies": ENEMIES,
    "waves": {
        "1": {"reward": 60, "again": 300, "troops": [{"kind": "rat", "count": 2, "gap": 20}]},
        "2": {
            "reward": 80,
            "troops": [{"kind": "rat", "count": 2, "up_to": 5}, {"kind": "demon", "waits": True}],
        },
    },
    "riddles": {
        "bow": {"answer": "archer", "text": "A bent stick.", "takes": 200},
        "lance": {"answer": "slayer", "text": "A straight stick."},
    },
}


def _dressed(kind, slug, fields):
    looks = {"tracks": LOOKS, "defenders": LOOKS, "enemies": LOOKS, "waves": {"blurb": "For tests."}}
    name = {} if kind in ("parties", "riddles") else {"name": slug.title()}
    return name | looks.get(kind, {}) | fields


CONTENT = msgspec.convert(
    {kind: {slug: _dressed(kind, slug, it) for slug, it in table.items()} for kind, table in TABLES.items()},
    CastleContent,
)


@cache
def stock_content():
    return load_content(CastleContent, SEEDS)


class Yard:
    """A match on that content. Its invariants are checked after every step."""

    def __init__(self, difficulty="plain", players=1, dice=None, content=CONTENT):
        self.engine, self.dice = CastleEngine(content), dice or Dice.seeded("yard")
        self.state = self.engine.setup(Options(difficulty=difficulty, players=players), self.dice)
        self.blue = self.state.players["blue"]
        self.events = []

    def do(self, action, seat="blue"):
        applied = self.engine.act(self.state, seat, action, self.dice)
        self._note(applied.events)
        return applied

    def build(self, kind, square, seat="blue"):
        """Whether or not it has been unlocked."""
        entry, levels = self.engine.content.defenders[kind], self.state.players[seat].levels
        levels[entry.track] = max(levels[entry.track], entry.level)
        self.do(Build(kind, square), seat)
        return self.state.defenders[self.state.last_id]

    def go(self):
        for seat in self.engine.awaited(self.state):
            self.do(Go(), seat)

    def send(self, kind, step=0, still=False):
        """Puts an enemy on the road, in a wave that has no others and does not end. A still one is netted."""
        self.go()
        self.state.columns = [Column(kind, 1, 1, 10**6, False)]
        battle = Battle(self.engine.campaign(self.state.options), self.state, self.dice)
        enemy = bring_on(battle, kind, step * SQUARE)
        enemy.netted = 10**6 if still else 0
        steer(battle)
        self._note(battle.events)
        return enemy

    def net(self, enemy, netter=None):
        self.do(Net(self.engine.campaign(self.state.options).terrain.point_at(enemy.at), netter))

    def run(self, ticks):
        self._note(self.engine.advance(self.state, ticks, self.dice).events)

    def fight_wave(self):
        self.go()
        self.run(10_000)

    def stands(self, defender):
        return defender.id in self.state.defenders

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def view(self):
        return self.engine.view(self.state, "blue")

    def _note(self, events):
        self.events += events
        assert list(self.engine.check(self.state)) == []
