"""Overdraw, pass the gold on, start anew: by no route does borrowed gold reach another lord."""

import pytest

from kingdoms.rules import duels, lifetime, raids, vault
from kingdoms.tests.rules.cast import beat, lord, lose, play, purses, refused
from portal.kit.amounts import All

PERSONAL_DEFEATS = {
    "beaten in a duel": lambda loser, winner: beat(winner, duels.duel, loser),
    "throwing a duel": lambda loser, winner: lose(loser, duels.duel, winner),
    "throwing a raid": lambda loser, winner: lose(loser, raids.raid, winner),
}
each_defeat = pytest.mark.parametrize("defeat", PERSONAL_DEFEATS.values(), ids=PERSONAL_DEFEATS)


def borrower(own_gold=0):
    ann = lord("Ann", gold=own_gold)
    play(ann, vault.withdraw, 600)
    return ann


def test_borrowed_gold_cannot_be_transferred():
    assert "no gold beyond what you owe" in refused(borrower(), vault.transfer, 1, rival=lord("Bob"))


def test_only_wealth_above_the_debt_can_be_transferred():
    ann, bob = borrower(own_gold=50), lord("Bob")
    assert "50 gold at most" in refused(ann, vault.transfer, 51, rival=bob)
    play(ann, vault.transfer, All.ALL, rival=bob)
    assert (purses(ann), purses(bob)) == ((600, -600), (0, 50))


def test_a_transfer_cannot_draw_on_the_overdraft():
    assert "100 gold at most" in refused(lord("Ann", vault=100), vault.transfer, 101, rival=lord("Bob"))


@each_defeat
@pytest.mark.parametrize("own_gold", [0, 50])
def test_a_victor_takes_only_wealth_above_the_debt(defeat, own_gold):
    ann, bob = borrower(own_gold), lord("Bob")
    defeat(ann, bob)
    assert (purses(ann), purses(bob)) == ((0, -600), (own_gold, 0))


def test_the_whole_loop_by_way_of_a_raid_gains_the_friend_nothing():
    ann, bob = borrower(), lord("Bob")
    beat(bob, raids.raid, ann)
    play(ann, lifetime.start_anew)
    assert (purses(ann), purses(bob)) == ((200, 0), (0, 0))


@pytest.mark.parametrize(
    ("in_hand", "in_vault", "inherited"),
    [(0, 5000, 600), (100, 150, 250), (0, 0, 0), (500, -400, 100), (300, -400, 0)],
)
def test_a_raider_inherits_only_as_much_debt_as_they_can_pay(in_hand, in_vault, inherited):
    ann, bob = lord("Ann", vault=-600), lord("Bob", gold=in_hand, vault=in_vault)
    beat(bob, raids.raid, ann)
    assert purses(bob) == (in_hand, in_vault - inherited)
    assert purses(ann) == (0, inherited - 600)


@pytest.mark.parametrize("level", [1, 2])
def test_the_protected_cannot_transfer(level):
    ann = lord("Ann", level, gold=200, vault=900)
    assert "Under Realm Protection" in refused(ann, vault.transfer, 1, rival=lord("Bob"))


@pytest.mark.parametrize("attack", [duels.duel, raids.raid])
def test_the_protected_cannot_leave_gold_with_a_computer_lord_for_a_friend_to_fetch(attack):
    ann, grim = lord("Ann", level=1, gold=200), lord("Grim", computer="grimwald")
    lose(ann, attack, grim)
    assert (purses(ann), purses(grim)) == ((0, 0), (0, 0))


def test_the_protected_pay_off_no_debts():
    ann, grim = lord("Ann", level=1, gold=200), lord("Grim", computer="grimwald", vault=-100)
    beat(ann, raids.raid, grim)
    assert (purses(ann), purses(grim)) == ((200, 0), (0, -100))


def test_the_protected_may_be_given_gold():
    ann = lord("Ann", level=1)
    play(lord("Bob", gold=80), vault.transfer, 80, rival=ann)
    assert ann.vault == 80
