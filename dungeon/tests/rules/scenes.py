"""Campaigns set up for a test, on the content beside this file.

The hero is the knight: Life 6, Torch 3, Attack 2, 4 squares a turn and 20 coins.
"""

import tomllib
from copy import deepcopy
from pathlib import Path

import msgspec
import pytest

from dungeon.rules.actions import Choose, Enter, Explore, Lay, TakeQuest, Walk
from dungeon.rules.cards import EQUIPMENT
from dungeon.rules.content import DungeonContent
from dungeon.rules.engine import SEAT, DungeonEngine, DungeonOptions
from dungeon.rules.grid import HEIGHT, WIDTH, Side
from portal.kit.refusal import Refusal
from portal.kit.testing import ScriptedDice

TABLES = tomllib.loads(Path(__file__).with_name("content.toml").read_text())
GATE = (0, 3)
ENEMIES = {
    **{"g": "goblin", "k": "skeleton", "r": "rat", "s": "spider", "o": "ogre"},
    **{"l": "leech", "i": "imp", "w": "weaver", "d": "drummer", "m": "mule"},
}


def rows_of(sketch):
    """Rows, parted by spaces or lines, lie across the middle of a tile from the west. The rest is wall."""
    rows = sketch.split()
    margin = [""] * ((HEIGHT - len(rows)) // 2)
    return [row.ljust(WIDTH, "#") for row in (*margin, *rows, *margin)]


def content_with(tiles=None, **changes):
    """`tiles` adds sketches, and any other keyword lays fields over the entries of that kind."""
    tables = deepcopy(TABLES)
    tables["tiles"] |= {key: {"drawing": "\n".join(rows_of(sketch))} for key, sketch in (tiles or {}).items()}
    for kind, entries in changes.items():
        for key, fields in entries.items():
            tables[kind].setdefault(key, {}).update(fields)
    for kind in tables.keys() - {"tuning"}:
        for key, entry in tables[kind].items():
            entry |= {"name": key.title(), "icon": "torch", "text": "For tests."}
    return msgspec.convert(tables, DungeonContent)


class Game:
    def __init__(self, content=None):
        self.engine = DungeonEngine(content or content_with())
        self.state = self.engine.setup(DungeonOptions(), ScriptedDice())
        self.squares = {}

    hero = property(lambda self: self.state.hero)
    mine = property(lambda self: self.state.mine)
    view = property(lambda self: self.engine.view(self.state, SEAT))

    def __getitem__(self, mark):
        """The first square that the sketch marked so."""
        return self.squares[mark]

    def do(self, action, *rolls, picks=()):
        """As a server does it: the state is loaded before and saved after. The hero's die comes first."""
        dice = ScriptedDice(*rolls, picks=picks)
        self.events, self.undoable = self.engine.act(self.state, SEAT, action, dice)
        assert dice.spent
        self.state = self.engine.load(self.engine.store(self.state), self.engine.state_version)
        assert list(self.engine.check(self.state)) == []
        return self

    def refusal(self, action):
        before = self.engine.store(self.state)
        with pytest.raises(Refusal) as raised:
            self.engine.act(self.state, SEAT, action, ScriptedDice())
        assert self.engine.store(self.state) == before
        return raised.value.sentence

    def told(self, kind):
        """The last action's events of that kind."""
        return [event for event in self.events if isinstance(event, kind)]

    def offer(self, action):
        return next(offer for offer in self.view.offers if offer.action == action)

    def walk(self, mark):
        return self.do(Walk(self[mark]))

    def explore(self, tile, *enemies, side=Side.EAST, turned=False):
        return self.do(Explore(side), picks=[tile]).do(Lay(turned), picks=enemies)


def town(*, items=(), books=(), quests=(), done=(), content=None, **values):
    """The first weapon or rune of each kind is equipped. Other keywords set the hero's fields."""
    game = Game(content).do(Choose("knight"))
    game.state.books, game.hero.items, game.hero.done = list(books), list(items), list(done)
    kinds = {game.engine.content.items[item].kind: item for item in reversed(items)}
    game.hero.equipped = [item for kind, item in kinds.items() if kind in EQUIPMENT]
    for quest in quests:
        game.do(TakeQuest(quest))
    for name, value in values.items():
        setattr(game.hero, name, value)
    return game


def at_the_edge(*, tiles=None, quests=("cull",), **hero):
    """At the east end of the entrance, a corridor of 11 squares from the gate."""
    game = town(content=content_with(tiles), quests=quests, **hero).do(Enter())
    game.mine.at = (10, 3)
    return game


def hall(sketch, *, trap="spikes", tiles=None, items=(), books=(), quests=("cull",), done=(), **values):
    """In a hall east of the entrance, at the start of a turn.

    Besides a tile's marks, `@` is the hero, a digit names a square, and a letter of `ENEMIES` is that enemy.
    """
    plain = {ord(mark): "." for mark in "@0123456789"} | {ord(mark): "e" for mark in ENEMIES if mark != "g"}
    tiles = {"scene": sketch.translate(plain), **(tiles or {})}
    game = at_the_edge(tiles=tiles, items=items, books=books, quests=quests, done=done)
    assert list(game.engine.content.faults()) == []
    game.explore("scene")
    for y, row in enumerate(rows_of(sketch)):
        for x, mark in enumerate(row, WIDTH):
            game.squares.setdefault(mark, (x, y))
            if foe := next((foe for foe in game.mine.foes if foe.at == (x, y)), None):
                foe.enemy, foe.life = ENEMIES[mark], game.engine.content.enemies[ENEMIES[mark]].life
    for each in game.mine.traps:
        each.trap = trap
    game.mine.at, game.mine.turn.acted = game["@"], False
    for name, value in ({"torch": 3} | values).items():
        setattr(game.hero, name, value)
    return game
