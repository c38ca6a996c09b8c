import pytest

from kingdoms.rules.training import Attribute, train
from kingdoms.tests.rules.cast import lord, play, refused
from portal.kit.amounts import All


@pytest.mark.parametrize(
    ("attribute", "fee", "afterwards"),
    [
        (Attribute.STRENGTH, 50, (11, 25, 50)),
        (Attribute.AGILITY, 125, (10, 26, 50)),
        (Attribute.INTELLIGENCE, 250, (10, 25, 51)),
    ],
)
def test_a_session_adds_one_point_for_5_gold_a_point_held(attribute, fee, afterwards):
    ann = lord("Ann", gold=1000, strength=10, agility=25, intelligence=50)
    play(ann, train, attribute)
    assert (ann.strength, ann.agility, ann.intelligence) == afterwards
    assert ann.gold == 1000 - fee


@pytest.mark.parametrize("amount", [3, All.ALL])
def test_several_sessions_cost_what_they_would_one_by_one(amount):
    ann = lord("Ann", gold=229)  # 1 short of a fourth, at 65
    play(ann, train, Attribute.STRENGTH, amount)
    assert (ann.strength, ann.gold) == (13, 229 - 50 - 55 - 60)


@pytest.mark.parametrize(("amount", "fee"), [(1, 50), (All.ALL, 50), (2, 105)])
def test_training_is_paid_from_the_hand(amount, fee):
    assert f"costs {fee} gold" in refused(lord("Ann", gold=49, vault=900), train, Attribute.AGILITY, amount)


def test_intelligence_adds_no_hit_points_until_the_next_level():
    ann = lord("Ann", gold=5000)
    play(ann, train, Attribute.INTELLIGENCE, 20)
    assert ann.max_hit_points == 20


def test_no_attribute_passes_100000():
    ann = lord("Ann", gold=10**9, strength=99_999)
    play(ann, train, Attribute.STRENGTH, All.ALL)
    assert ann.strength == 100_000
    assert refused(ann, train, Attribute.STRENGTH) == "No attribute can pass 100,000."
