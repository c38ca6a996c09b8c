"""Computer lords at the tavern."""

import pytest

from kingdoms.bots.sandbox import Sandbox
from kingdoms.bots.view import Style
from kingdoms.rules.content import Slot
from kingdoms.rules.lord import Today
from kingdoms.rules.settings import Settings
from kingdoms.tests.rules.cast import CONTENT, guest, lord
from portal.kit.dice import Dice


def evening(day=2, every=2, others=(), **fields):
    """What is left of the day for Nan, who has had her fights."""
    nan = lord("Nan", computer="old-nan-thistle", today=Today(fights=25), **{"gold": 30} | fields)
    realm = Sandbox(
        Settings(), CONTENT, Dice.seeded("evening"), day, {each.public_id: each for each in (nan, *others)}
    )
    realm.play_day(nan, Style(hunts_every=0, drinks_every=every))
    return nan, realm


def test_on_its_evening_a_poor_lord_has_one_drink_and_takes_a_bed():
    nan, _ = evening()
    assert (nan.today.drinks, nan.today.drunk > 0, nan.asleep) == (1, True, True)


@pytest.mark.parametrize(("day", "every"), [(3, 2), (2, 0)])
def test_on_other_days_it_stays_away(day, every):
    nan, _ = evening(day, every)
    assert (nan.today.drinks, nan.room) == (0, 0)


@pytest.mark.parametrize("wealth", [{"gear": {Slot.BOOTS: "yard-long-poulaines"}}, {"vault": 3000}])
def test_with_more_than_2500_to_lose_it_drinks_and_goes_home(wealth, monkeypatch):
    monkeypatch.setattr("kingdoms.bots.spending.next_purchase", lambda view, style: None)  # it stays rich
    nan, _ = evening(**wealth)
    assert (nan.today.drinks, nan.room) == (1, 0)


@pytest.mark.parametrize(("taken", "rooms"), [(9, range(10, 21)), (10, [0])])
def test_it_takes_a_free_room_and_leaves_half_of_them_to_people(taken, rooms):
    nan, _ = evening(others=[guest(f"Guest {room}", room=room) for room in range(1, taken + 1)])
    assert nan.room in rooms


def test_it_is_out_of_bed_after_a_night():
    nan, realm = evening()
    realm.night()
    assert (nan.room, nan.today.rested) == (0, True)
