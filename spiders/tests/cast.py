"""A small fixed cast for castles drawn as text, so that tuning seeds/ changes no rules test.

The weapons and the deck are the stock ones, since the manual fixes them.
"""

from pathlib import Path

import pytest
from msgspec.structs import replace

from portal.kit.content import load_content
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal
from portal.kit.testing import ScriptedDice
from spiders.bots.careful import play_carefully
from spiders.rules.board import Board, Play
from spiders.rules.content import SpidersContent
from spiders.rules.engine import SpidersEngine
from spiders.rules.entries import Breed, Castle, Group, Inhabitant, Kind, Level, Role, Room
from spiders.rules.state import MOVE_PHASES, Options, Person, Phase, State

SEEDS = Path(__file__).parents[2] / "seeds" / "spiders"
STOCK = load_content(SpidersContent, SEEDS)

ROOMS = {
    "corridor": Room(mark=".", name="Corridor", capacity=6),
    "closet": Room(mark="two", name="Closet", capacity=2),
    "nook": Room(mark="thr", name="Nook", capacity=3),
    "hall": Room(mark="big", name="Hall", capacity=9),
    "laboratory": Room(mark="lab", name="Laboratory", capacity=6),
    "armoury": Room(mark="axe", name="Armoury", capacity=6, weapon="battle-axe"),
    "barracks": Room(mark="dag", name="Barracks", capacity=6, weapon="dagger"),
}


def _person(name, attack, tough, move, room, role=Role.ORDINARY):
    stats = {"attack": attack, "tough": tough, "move": move}
    return Inhabitant(group="court", name=name, icon="king", rooms=(room,), role=role, **stats)


PEOPLE = {
    "knight": _person("Knight", 4, 17, 2, "armoury", Role.CHAMPION),
    "rabbit": _person("Rabbit", 1, 4, 4, "barracks", Role.WEAPONLESS),
    "guard": _person("Guard", 3, 12, 2, "barracks"),
    "cook": _person("Cook", 2, 9, 2, "armoury"),
    "maid": _person("Maid", 1, 6, 3, "barracks"),
    "page": _person("Page", 1, 6, 3, "armoury"),
}


def _breed(name, plural, attack, tough, move, most, **more):
    return Breed(
        name=name, plural=plural, icon="spider-web", attack=attack, tough=tough, move=move, most=most, **more
    )


BREEDS = {
    "egg": _breed("Egg", "Eggs", 0, 4, 0, 24, start=2),
    "web": _breed("Web", "Webs", 1, 5, 0, 27),
    "baby": _breed("Baby", "Babies", 2, 7, 1, 24, start=2),
    "adult": _breed("Adult", "Adults", 3, 12, 2, 15, start=2, lays=2),
}

PASSAGE = """
    +---+---+---+---+---+---+
    | . / . / . / . / . / . |
    +---+---+---+---+---+---+
"""


def row(text):
    """A castle of one row: `row("axe/two  . ")`."""
    wall = "+---" * ((len(text) + 1) // 4) + "+"
    return f"{wall}\n|{text}|\n{wall}"


def small_content(plan, caps=()):
    return SpidersContent(
        castles={"keep": Castle(name="Keep", blurb="Small.", plan=plan)},
        rooms=ROOMS,
        groups={"court": Group(name="Court", blurb="Few.")},
        people=PEOPLE,
        spiders={kind: replace(each, most=dict(caps).get(kind, each.most)) for kind, each in BREEDS.items()},
        weapons=STOCK.weapons,
        effects=STOCK.effects,
        levels={"1": Level(name="One", doubled=0, nest=2, people_points=10, spider_points=25)},
    )


class Game:
    """`Game(people="cook 1 club, maid 2", spiders="adult 3, egg 3")`. The spiders are s1, s2 and so on."""

    def __init__(self, plan=PASSAGE, *, people, spiders, phase="person-move", known=(), fires=(), caps=()):
        self.content = small_content(plan, caps)
        self.engine = SpidersEngine(self.content)
        self.state = State(
            options=Options(), turn=2, phase=Phase(phase), effects=dict(known), fires=list(fires)
        )
        self.people, self.spiders = self.state.people, self.state.spiders
        self.events = []
        play = Play(self.content, self.state, ScriptedDice())
        for who, room, *weapon in map(str.split, people.split(",")):
            self.people[who] = Person(int(room), 0, *weapon)
        for kind, room in map(str.split, spiders.split(",")):
            play.spawn(Kind(kind), int(room))
        for who, creature in play.friends.items():
            creature.moves = play.stats(who).move if self.state.phase in MOVE_PHASES else 0

    @property
    def board(self):
        return Board(self.content, self.state)

    @property
    def view(self):
        return self.engine.view(self.state, self.state.phase.seat)

    @property
    def brood(self):
        return ", ".join(f"{spider.kind} {spider.room}" for spider in self.spiders.values())

    def do(self, action, *rolls, picks=()):
        dice = ScriptedDice(*rolls, picks=picks)
        applied = self.engine.act(self.state, self.state.phase.seat, action, dice)
        assert dice.spent
        assert list(self.engine.check(self.state)) == []
        self.events = applied.events
        return applied

    def refused(self, action):
        before = self.engine.store(self.state)
        with pytest.raises(Refusal) as refusal:
            self.do(action)
        assert self.engine.store(self.state) == before
        return refusal.value.sentence

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def targets(self, who, armed=False):
        attacking = self.view.attacking
        attacker = attacking.attackers.get(who)
        index = attacker and (attacker.weapon if armed else attacker.hands)
        return [] if index is None else sorted(attacking.targets[index].ids)

    def hint(self):
        return play_carefully(self.content, self.view, Dice.seeded(1))
