import pytest

from kingdoms.rules.content import ARMOUR_SLOTS, Slot
from kingdoms.rules.outfitters import buy, sell
from kingdoms.tests.rules.cast import CONTENT, lord, play, refused


def ratings(someone):
    fighter = someone.fighter(CONTENT)
    return fighter.attack, fighter.defence


def test_a_weapon_adds_to_strength_and_every_piece_of_armour_to_agility():
    ann = lord("Ann", gold=2000)
    for key in ("boar-spear", "quilted-jack", "wicker-targe"):
        play(ann, buy, key)
    assert ratings(ann) == (10 + 16, 10 + 4 + 3)
    assert ann.gold == 2000 - 1100 - 260 - 205


def test_seven_pieces_of_armour_are_worn_at_once():
    ann = lord("Ann", gold=10**7)
    for key in sorted(CONTENT.armour, key=lambda key: CONTENT.armour[key].power):
        play(ann, buy, key)
    assert len(ann.gear) == 7
    assert set(ann.gear) == set(ARMOUR_SLOTS)
    assert ratings(ann) == (10, 10 + 64 + 44 + 32 + 28 + 28 + 22 + 22)


def test_any_lord_with_the_gold_can_buy_anything_and_stock_never_runs_out():
    for leper in (lord("Ann", level=1, gold=47_000), lord("Bob", level=1, gold=47_000)):
        play(leper, buy, "mountain-heart-plate")
        assert (leper.gear, leper.gold) == ({Slot.BODY: "mountain-heart-plate"}, 0)


@pytest.mark.parametrize(("key", "fetched"), [("boar-spear", 550), ("eel-knife", 42)])  # new, 1,100 and 85
def test_gear_resells_at_half_rounded_down(key, fetched):
    ann = lord("Ann", gear={Slot.WEAPON: key})
    play(ann, sell, Slot.WEAPON)
    assert (ann.gear, ann.gold) == ({}, fetched)


def test_the_old_piece_goes_in_part_exchange():
    ann = lord("Ann", gold=1100 - 250, gear={Slot.WEAPON: "butchers-cleaver"})  # new, 500
    play(ann, buy, "boar-spear")
    assert (ann.gear, ann.gold) == ({Slot.WEAPON: "boar-spear"}, 0)


@pytest.mark.parametrize(
    ("key", "sentence"),
    [("boar-spear", "costs 850 gold"), ("butchers-cleaver", "have that already"), ("bow", "no such thing")],
)
def test_a_refused_buyer_keeps_the_old_piece(key, sentence):
    assert sentence in refused(lord("Ann", gold=849, gear={Slot.WEAPON: "butchers-cleaver"}), buy, key)


def test_an_empty_slot_cannot_be_sold():
    assert "nothing of that kind" in refused(lord("Ann"), sell, Slot.BOOTS)


def test_gear_that_has_left_the_game_counts_for_nothing():
    ann = lord("Ann", gear={Slot.WEAPON: "withdrawn-sword"})
    assert ratings(ann) == (10, 10)
    assert "nothing of that kind" in refused(ann, sell, Slot.WEAPON)
