import pytest

from kingdoms.rules.castle import dismiss_guard, hire_guard
from kingdoms.tests.rules.cast import lord, play, refused


def test_a_guard_costs_500_a_level_and_takes_the_chosen_room():
    ann = lord("Ann", gold=2000)
    play(ann, hire_guard, 4, 3)
    assert (ann.guards, ann.gold) == ([0, 0, 0, 3, 0, 0, 0, 0, 0], 500)


def test_nine_guards_of_level_10_cost_45000():
    ann = lord("Ann", gold=45_000)
    for room in range(1, 10):
        play(ann, hire_guard, room, 10)
    assert (ann.guards, ann.gold) == ([10] * 9, 0)


def test_a_better_guard_costs_its_full_price():
    ann = lord("Ann", gold=1500, guards=[2] * 9)
    play(ann, hire_guard, 1, 3)
    assert (ann.guards[0], ann.gold) == (3, 0)


@pytest.mark.parametrize(
    ("room", "level", "sentence"),
    [
        (0, 3, "rooms 1 to 9"),
        (10, 3, "rooms 1 to 9"),
        (1, 0, "levels 1 to 10"),
        (1, 11, "levels 1 to 10"),
        (1, 1, "already has a guard of level 2"),
        (1, 2, "already has a guard of level 2"),
        (1, 4, "costs 2,000 gold"),
    ],
)
def test_a_guard_needs_a_room_a_better_level_and_the_gold(room, level, sentence):
    assert sentence in refused(lord("Ann", gold=1999, guards=[2] * 9), hire_guard, room, level)


def test_a_dismissed_guard_refunds_nothing():
    ann = lord("Ann", guards=[2] * 9)
    play(ann, dismiss_guard, 9)
    assert (ann.guards, ann.gold) == ([2] * 8 + [0], 0)


@pytest.mark.parametrize("room", [-1, 0, 1, 10])
def test_only_a_guard_can_be_dismissed(room):
    assert (
        refused(lord("Ann", guards=[0] + [2] * 8), dismiss_guard, room) == "There is no guard in that room."
    )
