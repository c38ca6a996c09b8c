import pytest

from kingdoms.rules import lifetime, vault
from kingdoms.tests.rules.cast import lord, play, purses, refused, reports
from portal.kit.amounts import All


def test_gold_goes_in_and_out():
    ann = lord("Ann", gold=200)
    play(ann, vault.deposit, 150)
    assert purses(ann) == (50, 150)
    play(ann, vault.withdraw, 40)
    assert purses(ann) == (90, 110)
    play(ann, vault.deposit, All.ALL)
    assert purses(ann) == (0, 200)


def test_only_gold_in_hand_can_be_deposited():
    assert refused(lord("Ann", gold=200), vault.deposit, 201) == "You have 200 gold in hand."
    assert refused(lord("Ann"), vault.deposit, All.ALL) == "You have 0 gold in hand."


@pytest.mark.parametrize(("level", "overdraft"), [(1, 200), (5, 1000)])
def test_the_overdraft_is_200_a_level(level, overdraft):
    ann = lord("Ann", level, vault=300)
    assert f"{300 + overdraft:,} gold at most" in refused(ann, vault.withdraw, 300 + overdraft + 1)
    play(ann, vault.withdraw, 300 + overdraft)
    assert purses(ann) == (300 + overdraft, -overdraft)


def test_a_debt_past_the_overdraft_allows_nothing_more():
    assert "draw 0 gold at most" in refused(lord("Ann", level=5, vault=-1050), vault.withdraw, 1)


def test_withdrawing_all_never_borrows():
    ann = lord("Ann", vault=300)
    play(ann, vault.withdraw, All.ALL)
    assert purses(ann) == (300, 0)
    assert "To borrow, type a figure" in refused(ann, vault.withdraw, All.ALL)


@pytest.mark.parametrize(
    ("tonight", "tomorrow"), [(-1000, -1050), (-1050, -1103), (-1, -2), (0, 0), (900, 900)]
)
def test_a_debt_grows_5_percent_a_night_rounded_up_and_savings_earn_nothing(tonight, tomorrow):
    ann = lord("Ann", gold=77, vault=tonight)
    play(ann, lifetime.dawn, day=2)
    assert purses(ann) == (77, tomorrow)


def test_a_transfer_empties_the_vault_before_the_hand_and_lands_in_the_other_vault():
    ann, bob = lord("Ann", gold=100, vault=300), lord("Bob")
    turn = play(ann, vault.transfer, 340, rival=bob)
    assert (purses(ann), purses(bob)) == ((60, 0), (0, 340))
    assert reports(turn, bob) == ["Ann sent 340 gold to your vault."]


def test_a_transfer_needs_somebody_else():
    ann = lord("Ann", gold=100)
    assert "your own vault" in refused(ann, vault.transfer, 10, rival=ann)
    assert "Nobody of that name" in refused(ann, vault.transfer, 10)
