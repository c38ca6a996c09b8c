import pytest

from kingdoms.rules import duels, fights, healers, raids
from kingdoms.tests.rules.cast import HIT, MISS, lord, play, refused
from portal.kit.amounts import All


def test_healing_costs_10_gold_a_hit_point():
    ann = lord("Ann", gold=200, hit_points=5)
    play(ann, healers.heal, 7)
    assert (ann.hit_points, ann.gold) == (12, 130)


@pytest.mark.parametrize(("purse", "hit_points", "change"), [(200, 20, 50), (45, 9, 5)])
def test_healing_all_goes_as_far_as_the_wounds_or_the_purse(purse, hit_points, change):
    ann = lord("Ann", gold=purse, hit_points=5)
    play(ann, healers.heal, All.ALL)
    assert (ann.hit_points, ann.gold) == (hit_points, change)


def test_the_tithe_is_paid_in_advance_from_the_hand():
    ann = lord("Ann", gold=69, vault=5000, hit_points=5)
    assert "costs 70 gold" in refused(ann, healers.heal, 7)
    assert "costs 10 gold" in refused(lord("Bob", gold=9, hit_points=5), healers.heal)


def test_nobody_is_healed_past_whole():
    assert "only 3 hit points short" in refused(lord("Ann", gold=200, hit_points=17), healers.heal, 4)
    assert refused(lord("Ann", gold=200), healers.heal) == healers.UNHURT


def test_the_protected_are_healed_free():
    ann = lord("Ann", level=2, hit_points=1)
    play(ann, healers.heal)
    assert (ann.hit_points, ann.gold) == (20, 0)


@pytest.mark.parametrize("amount", [2, All.ALL])
@pytest.mark.parametrize("level", [1, 3])
def test_a_potion_costs_150_gold_protected_or_not(level, amount):
    ann = lord("Ann", level, gold=449)
    play(ann, healers.buy_potions, amount)
    assert (ann.potions, ann.gold) == (2, 149)
    assert "costs 150 gold" in refused(ann, healers.buy_potions, All.ALL)


def test_a_lord_carries_999_potions_at_most():
    ann = lord("Ann", gold=10_000, potions=997)
    assert "carry 999 potions" in refused(ann, healers.buy_potions, 3)
    play(ann, healers.buy_potions, All.ALL)
    assert (ann.potions, ann.gold) == (999, 9700)


@pytest.mark.parametrize(("before", "after"), [(4, 14), (17, 20)])
def test_a_potion_heals_10_hit_points(before, after):
    ann = lord("Ann", potions=2, hit_points=before)
    play(ann, healers.drink_potion)
    assert (ann.hit_points, ann.potions) == (after, 1)


def test_drinking_needs_a_potion_and_a_wound():
    assert refused(lord("Ann", hit_points=1), healers.drink_potion) == "You have no potions."
    assert refused(lord("Ann", potions=1), healers.drink_potion) == healers.UNHURT


@pytest.mark.parametrize("percent", [-1, 101])
def test_absent_healing_is_a_percentage(percent):
    assert "from 0 to 100" in refused(lord("Ann"), healers.set_absent_healing, percent)


def attacked(attack, percent=60):
    """Ann, who hits for 12 to 32, sets upon Bob, who has 100 hit points and two potions."""
    ann, bob = lord("Ann", strength=90), lord("Bob", max_hit_points=100, potions=2)
    play(bob, healers.set_absent_healing, percent)
    play(ann, attack, rival=bob)
    return ann, bob


def exchange(ann, bob, *rolls):
    play(ann, fights.attack, rival=bob, rolls=rolls)
    return ann.fight.foe.hit_points, bob.potions


@pytest.mark.parametrize("attack", [duels.duel, raids.raid])
def test_at_60_percent_of_100_a_defender_drinks_one_potion_each_round_below_60_until_none_is_left(attack):
    ann, bob = attacked(attack)
    assert exchange(ann, bob, HIT, 20, MISS) == (80, 2)
    assert exchange(ann, bob, HIT, 20, MISS) == (60, 2)
    assert exchange(ann, bob, HIT, 25, MISS) == (45, 1)
    assert exchange(ann, bob, MISS, MISS) == (55, 0)
    assert exchange(ann, bob, MISS, MISS) == (55, 0)


def test_a_defender_who_drinks_still_strikes():
    ann, bob = attacked(duels.duel)
    ann.fight.foe.hit_points = 59
    assert exchange(ann, bob, MISS, HIT, 4) == (69, 1)
    assert ann.hit_points == 16


def test_at_0_percent_a_defender_never_drinks():
    ann, bob = attacked(duels.duel, percent=0)
    ann.fight.foe.hit_points = 1
    assert exchange(ann, bob, MISS, MISS) == (1, 2)


def test_a_fallen_defender_cannot_drink():
    ann, bob = attacked(duels.duel)
    ann.fight.foe.hit_points = 12
    assert exchange(ann, bob, HIT, 12) == (0, 2)


def test_a_defender_is_not_healed_past_whole():
    ann, bob = attacked(duels.duel, percent=100)
    ann.fight.foe.hit_points = 97
    assert exchange(ann, bob, MISS, MISS) == (100, 1)
