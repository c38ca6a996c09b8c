from collections import Counter

import pytest
from msgspec.structs import replace

from dungeon.rules.cards import (
    Arrows,
    Deed,
    GiantStrength,
    Kind,
    MirrorImage,
    Passive,
    PiercingShot,
    SecondChance,
)
from dungeon.rules.content import DungeonContent
from dungeon.rules.engine import DungeonEngine, DungeonOptions
from dungeon.tests.rules.rambles import stock_engine
from dungeon.tests.rules.scenes import content_with
from portal.api import FILES


def test_the_stock_content_has_thirty_tiles_that_differ_even_when_turned():
    drawings = ["".join(tile.drawing.split()) for tile in stock_engine().content.tiles.values()]
    assert len({min(drawing, drawing[::-1]) for drawing in drawings}) == len(drawings) >= 30


def test_the_stock_content_has_a_full_cast():
    content = stock_engine().content
    others = [enemy for enemy in content.enemies.values() if enemy.family != "goblin"]
    assert len({hero.type for hero in content.heroes.values()}) >= 4
    assert len(others) >= 8
    assert {trick for enemy in others for trick in enemy.tricks} >= {"poison", "disease"}
    assert len({boss.tricks for boss in content.bosses.values() if boss.tricks}) == len(content.bosses) >= 4


def test_the_stock_content_has_every_kind_of_card():
    content = stock_engine().content
    assert (len(content.items) >= 40, len(content.books) >= 12, len(content.paths)) == (True, True, 6)
    assert {item.kind for item in content.items.values()} == set(Kind)
    assert {type(book.effect) for book in content.books.values()} == {
        Passive,
        SecondChance,
        MirrorImage,
        GiantStrength,
    }
    assert {type(path.effect) for path in content.paths.values()} >= {PiercingShot, Arrows}


def test_the_stock_content_has_six_quests_of_each_difficulty_and_personal_ones():
    quests = stock_engine().content.quests.values()
    counts = Counter(quest.difficulty for quest in quests)
    assert min(counts[each] for each in ("easy", "medium", "hard", None)) >= 6
    deeds = {goal.deed for quest in quests for goal in quest.goals}
    assert deeds >= {Deed.SLAY, Deed.COLLECT, Deed.DELIVER, Deed.EXPLORE, Deed.GATES}


@pytest.mark.parametrize(
    ("sketch", "problem"),
    [
        ("............", "must be 7 rows of 11 squares"),
        ("..x", "'x' means nothing"),
        ("... ... ###", "the rest of the border is wall"),
        ("..G", "gates lie at the middles"),
        ("c..", "must be wall, floor or a gate"),
        ("G..", "there must be an opening"),
        ("..T", "a tomb is two squares"),
        ("..#.c", "row 4, square 4 cannot be reached"),
        ("#ggggggggg .ggggggggg #", "at most 12 squares"),
    ],
)
def test_a_faulty_drawing_is_explained(sketch, problem):
    [fault] = content_with({"odd": sketch}).faults()
    assert fault[:3] == ("tiles", "odd", "drawing")
    assert problem in fault.problem


@pytest.mark.parametrize(
    ("kind", "entry", "fields", "field"),
    [
        ("heroes", "knight", {"kit": ["wand"]}, "kit"),
        ("heroes", "knight", {"kit": ["axe", "axe"]}, "kit"),
        ("enemies", "goblin", {"appears": "hard"}, "appears"),
        ("bosses", "rat", {"family": "vermin", "life": 1, "attack": 1, "move": 1}, "id"),
        ("items", "ore", {"bonus": {"attack": 1}}, "bonus"),
        ("items", "ore", {"kind": "potion"}, "boon"),
        ("items", "sword", {"price": 1}, "price"),
        ("items", "coppers", {"price": 5}, "price"),
        ("items", "spade", {"bonus": {"bane": 1, "against": "dragon"}}, "bonus"),
        ("books", "fire", {"type": "bard"}, "type"),
        ("paths", "scout", {"trigger": "deliver"}, "trigger"),
        ("quests", "cull", {"goals": [{"deed": "slay", "count": 1, "of": "dragon"}]}, "goals"),
        ("quests", "cull", {"goals": [{"deed": "deliver", "count": 1}]}, "goals"),
        ("quests", "cull", {"goals": [{"deed": "deliver", "count": 4, "of": "ore"}]}, "goals"),
        ("quests", "cull", {"goals": [{"deed": "deliver", "count": 1, "of": "coins"}]}, "goals"),
        ("quests", "cull", {"goals": [{"deed": "gates", "count": 3}]}, "goals"),
        ("rumours", "threads", {"truth": {"kind": "boss", "boss": "goblin"}}, "truth"),
        ("rumours", "digging", {"truth": {"kind": "find", "item": "axe"}}, "truth"),
        ("rumours", "smoke", {"truth": {"kind": "hall", "feature": "campfire", "number": 2}}, "truth"),
    ],
)
def test_a_fault_names_its_entry_and_field(kind, entry, fields, field):
    assert [fault[:3] for fault in content_with(**{kind: {entry: fields}}).faults()] == [(kind, entry, field)]


@pytest.mark.parametrize("kind", [kind for kind in DungeonContent.__struct_fields__ if kind != "tuning"])
def test_each_kind_has_the_limit_that_its_file_states(kind):
    stock, most = stock_engine().content, 60 if kind == "tiles" else 100
    entries = getattr(stock, kind)

    def problems_with(count):
        copies = {f"copy-{number}": next(iter(entries.values())) for number in range(count - len(entries))}
        return [fault.problem for fault in replace(stock, **{kind: entries | copies}).faults()]

    assert problems_with(most) == []
    assert problems_with(most + 1) == [f"there can be {most} {kind} at most"]
    assert f"There can be {most} " in (FILES / "seeds" / "dungeon" / f"{kind}.toml").read_text(
        encoding="utf-8"
    )


def test_an_entrance_holds_no_free_loot():
    content = content_with({"porch": "#c G.......... #"})
    content.tiles["porch"] = replace(content.tiles["porch"], entrance=True)
    assert [fault.problem for fault in content.faults()] == [
        "an entrance has one gate, and nothing to fight or use"
    ]


def test_an_entrance_needs_its_gate_and_a_difficulty_its_two_quests():
    content = content_with(quests={"fires": {"difficulty": "easy"}})
    content.tiles["entrance"] = replace(content.tiles["camp"], entrance=True)
    assert [fault.field for fault in content.faults()] == ["drawing", "difficulty"]


@pytest.mark.parametrize(
    ("kind", "entry", "rules"),
    [
        ("tiles", "lair", ["1 goblin", "1 enemy", "1 chest", "1 gate"]),
        ("heroes", "witch", ["Starts with Key, 5 coins"]),
        ("enemies", "king", ["Calls a goblin when it wounds you", "Drops a chest card"]),
        ("traps", "spikes", ["Lose 1 Life", "Disarm on 4+"]),
        ("items", "spade", ["+2 Attack against undead"]),
        ("items", "potion", ["+3 Life", "Cures poison and disease"]),
        ("books", "jinx", ["Reroll the enemy's die when attacking", "1 use in each expedition"]),
        (
            "paths",
            "scout",
            [
                "To charge: explore 2 halls",
                "Twin Arrows: 2 arrows of 1 damage, at any enemies within 4 squares",
            ],
        ),
        ("quests", "exits", ["Find 1 new gate in one expedition", "Explore 9 halls"]),
        ("rumours", "threads", ["The first boss will be Queen"]),
    ],
)
def test_a_card_says_what_its_numbers_do(kind, entry, rules):
    scenery = DungeonEngine(content_with()).scenery(DungeonOptions())
    assert getattr(scenery, kind)[entry]["rules"] == rules
