from collections import Counter

import pytest

from portal.kit.dice import Dice


def rolls(dice, count=10):
    return [dice.below(1000) for _ in range(count)]


def test_rolls_are_the_same_on_every_machine():
    # printf 'fights\0%d' 0 | openssl mac -macopt key:'a key' -macopt size:16 BLAKE2BMAC, modulo 1,000
    assert rolls(Dice(b"a key", "fights"), 3) == [52, 734, 857]


def test_a_stored_counter_carries_on_where_the_dice_left_off():
    dice = Dice(b"a key", "fights")
    rolls(dice, 2)
    assert Dice(b"a key", "fights", dice.counter).below(1000) == 857


@pytest.mark.parametrize("other", [Dice(b"a key", "cards"), Dice(b"another key", "fights")])
def test_another_stream_or_key_gives_other_rolls(other):
    assert rolls(other) != rolls(Dice(b"a key", "fights"))


def test_a_stream_that_ends_in_a_digit_is_not_another_stream_further_on():
    assert rolls(Dice(b"a key", "lord1", 0)) != rolls(Dice(b"a key", "lord", 10))


def test_a_seed_decides_the_rolls():
    assert rolls(Dice.seeded(7)) == rolls(Dice.seeded("7")) != rolls(Dice.seeded(8))


def test_the_key_stays_out_of_logs():
    assert "hush" not in repr(Dice(b"hush", "fights"))


def test_a_die_is_fair():
    dice = Dice.seeded("fair")
    faces = Counter(dice.between(1, 6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert sum((seen - 1000) ** 2 / 1000 for seen in faces.values()) < 20.5  # chi-squared, 5 d.f., p = 0.001


@pytest.mark.parametrize(("percent", "fewest", "most"), [(0, 0, 0), (25, 900, 1100), (100, 4000, 4000)])
def test_a_chance_comes_up_as_often_as_it_says(percent, fewest, most):
    dice = Dice.seeded("chances")
    assert fewest <= sum(dice.chance(percent) for _ in range(4000)) <= most


def test_any_choice_can_be_picked():
    dice = Dice.seeded("picks")
    assert {dice.pick("abc") for _ in range(100)} == set("abc")
