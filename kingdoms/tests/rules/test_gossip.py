"""Whatever the townsfolk advise must be true of the stock content."""

import re

import pytest
from msgspec import structs

from kingdoms.rules.content import MONSTER_LEVELS, ResultKind
from kingdoms.rules.gossip import advice
from kingdoms.rules.lord import Record
from kingdoms.tests.rules.cast import CONTENT, lord, turn_of
from portal.kit import caret
from portal.kit.dice import Dice

TRICKS = {"smash": "twice as hard", "drain": "heals itself", "stun": "too dazed", "venom": "poisons"}


def all_advice(kind, best_monster=0, content=CONTENT):
    ann = lord("Ann", record=Record(best_monster=best_monster))
    turn = turn_of(ann, dice=Dice.seeded(kind), content=content)
    return {caret.plain(advice(turn, kind)) for _ in range(40)}


def gear_named(kind, sentence):
    names = {re.fullmatch(sentence, words)[1] for words in all_advice(kind)}
    assert len(names) == 5
    return [gear for gear in CONTENT.gear.values() if gear.name in names]


def is_outdone(gear):
    """Something for the same slot is at least as strong, and costs no more for each point."""
    shelf = [other for other in CONTENT.gear.values() if other.slot is gear.slot and other is not gear]
    return any(
        other.power >= gear.power and other.price / other.power <= gear.price / gear.power for other in shelf
    )


def test_no_bargain_is_outdone():
    bargains = gear_named(ResultKind.BARGAIN, "“(.+) is cheap for what it does.”")
    assert [is_outdone(gear) for gear in bargains] == [False] * 5


def test_every_bad_buy_is_outdone():
    bad_buys = gear_named(ResultKind.BAD_BUY, "“Leave (.+) on the shelf.”")
    assert [is_outdone(gear) for gear in bad_buys] == [True] * 5


@pytest.mark.parametrize("best", [0, *MONSTER_LEVELS])
def test_monster_lore_gives_the_real_trick_of_a_monster_soon_to_be_met(best):
    monsters = {monster.name: monster for monster in CONTENT.monsters.values()}
    for words in all_advice(ResultKind.MONSTER_LORE, best):
        name, level, chance = re.match(r"“Mind (.+), on level (\d+)\. (\d+) rounds in 100", words).groups()
        monster = monsters[name]
        assert int(level) == monster.level == min(10, max(4, best + 1))  # tricks begin on level 4
        assert int(chance) == monster.special.chance
        assert TRICKS[monster.special.kind] in words


def test_where_no_monster_has_a_trick_the_lore_says_so():
    tame = {key: structs.replace(monster, special=None) for key, monster in CONTENT.monsters.items()}
    [words] = all_advice(ResultKind.MONSTER_LORE, content=structs.replace(CONTENT, monsters=tame))
    assert words == "“No monster hereabouts has a trick worth the name.”"
