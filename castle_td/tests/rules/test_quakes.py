import pytest

from castle_td.rules.actions import Quake
from castle_td.tests.yard import Yard
from portal.kit.refusal import Refusal


@pytest.fixture
def yard():
    return Yard()


@pytest.fixture
def elemental(yard):
    return yard.build("elemental", (3, 3))


def test_an_earthquake_hurts_all_on_the_ground_in_range_and_stuns_all_but_bosses(yard, elemental):
    enemies = [yard.send(*each) for each in (("goblin", 0), ("ogre", 1), ("bat", 2), ("goblin", 9))]
    yard.do(Quake(elemental.id))
    assert [(each.life, each.pace) for each in enemies] == [(800, 0), (800, 100), (1000, 100), (1000, 100)]


def test_there_is_one_in_each_wave_and_none_can_be_made_beforehand(yard, elemental):
    for _ in range(2):
        with pytest.raises(Refusal, match="Wait for the wave"):
            yard.do(Quake(elemental.id))
        yard.go()
        yard.run(21)
        yard.do(Quake(elemental.id))
        with pytest.raises(Refusal, match="has made its earthquake"):
            yard.do(Quake(elemental.id))
        yard.run(1)
    assert yard.blue.tallies["elemental"].kills >= 4


def test_one_that_would_shake_nobody_is_not_wasted(yard, elemental):
    yard.send("bat", 2)
    with pytest.raises(Refusal, match="No enemy near"):
        yard.do(Quake(elemental.id))
    assert elemental.charges == 1


def test_only_an_elemental_makes_one(yard):
    archer = yard.build("archer", (3, 3))
    yard.send("goblin", 2)
    with pytest.raises(Refusal, match="no earthquakes"):
        yard.do(Quake(archer.id))
