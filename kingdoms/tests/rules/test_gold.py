import pytest

from kingdoms.rules import duels, gold, healers, lifetime, raids, training, vault
from kingdoms.rules.levels import gain_experience
from kingdoms.rules.training import Attribute
from kingdoms.rules.turn import Movement
from kingdoms.tests.rules.cast import beat, fell_foe, lord, meet, play, purses, refused, turn_of

CAP = 10**15


def test_a_movement_names_payer_payee_amount_and_reason():
    ann = lord("Ann", gold=200)
    turn = play(ann, vault.deposit, 150)
    assert turn.movements == [Movement(gold.hand(ann), gold.vault(ann), 150, "deposit")]


def test_nothing_moved_is_nothing_recorded():
    assert play(lord("Ann"), lifetime.dawn, day=2).movements == []


def test_a_shortfall_mentions_the_vault_only_when_it_would_help():
    assert gold.shortfall(lord("Ann", gold=40), 40) is None
    assert gold.shortfall(lord("Ann", gold=40, vault=9), 50) == "That costs 50 gold and you have 40 in hand."
    assert gold.shortfall(lord("Ann", gold=40, vault=10), 50).endswith("Your vault can make up the rest.")


@pytest.mark.parametrize(
    ("amount", "sentence"), [(0, "1 or more"), (-5, "1 or more"), (CAP + 1, "No amount can be more")]
)
@pytest.mark.parametrize(
    "move",
    [
        [vault.deposit],
        [vault.withdraw],
        [vault.transfer],
        [healers.heal],
        [healers.buy_potions],
        [training.train, Attribute.STRENGTH],
    ],
    ids=lambda move: move[0].__name__,
)
def test_amounts_run_from_1_to_the_cap(move, amount, sentence):
    ann = lord("Ann", gold=CAP, vault=CAP, hit_points=1)
    assert sentence in refused(ann, *move, amount, rival=lord("Bob"))


def test_a_deposit_stops_at_the_cap():
    ann = lord("Ann", gold=100, vault=CAP - 30)
    play(ann, vault.deposit, 100)
    assert purses(ann) == (70, CAP)


def test_a_transfer_stops_at_the_cap_and_the_giver_keeps_the_rest():
    ann, bob = lord("Ann", vault=100), lord("Bob", vault=CAP - 30)
    play(ann, vault.transfer, 100, rival=bob)
    assert (ann.vault, bob.vault) == (70, CAP)


def test_a_monsters_purse_stops_at_the_cap():
    ann = lord("Ann", gold=CAP - 1)
    meet(ann)
    fell_foe(ann, 30)
    assert ann.gold == CAP


@pytest.mark.parametrize(
    ("attack", "carried", "left_in_vault"), [(duels.duel, 100, 500), (raids.raid, 10, 480)]
)
def test_spoils_stop_at_the_cap(attack, carried, left_in_vault):
    ann, bob = lord("Ann", gold=CAP - 30), lord("Bob", gold=carried, vault=500)
    beat(ann, attack, bob)
    assert (ann.gold, purses(bob)) == (CAP, (0, left_in_vault))


def test_interest_stops_at_the_cap():
    ann = lord("Ann", vault=-CAP + 1)
    play(ann, lifetime.dawn, day=2)
    assert ann.vault == -CAP


def test_experience_stops_at_the_cap():
    ann = lord("Ann", level=30, experience=CAP - 1)
    gain_experience(turn_of(ann), ann, 2600)
    assert ann.experience == CAP
