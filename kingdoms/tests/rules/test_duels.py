import pytest

from kingdoms.rules import fights
from kingdoms.rules.duels import duel
from kingdoms.tests.rules.cast import HIT, MISS, beat, fall, fell_foe, lord, play, purses, refused, reports


def test_the_winner_takes_the_gold_in_hand_and_not_the_vault():
    ann, bob = lord("Ann", gold=5), lord("Bob", gold=120, vault=900)
    turn = beat(ann, duel, bob)
    assert (purses(ann), purses(bob), ann.record.duels_won) == ((125, 0), (0, 900), 1)
    assert reports(turn, bob) == ["Ann beat you in the Proving Grounds. You lost 120 gold."]
    assert reports(turn, None) == ["Ann beat Bob in the Proving Grounds."]


def test_castle_guards_take_no_part():
    ann = lord("Ann")
    play(ann, duel, rival=lord("Bob", guards=[10] * 9))
    assert ann.fight.foe.name == "Bob"


def test_a_day_has_5_duels():
    ann = lord("Ann")
    for number in range(5):
        beat(ann, duel, lord(f"Bob {number}"))
    assert refused(ann, duel, rival=lord("Cat")) == "You have no duels left today."
    assert (ann.today.fights, ann.today.raids) == (0, 0)


def test_running_away_uses_the_duel_and_is_reported():
    ann, bob = lord("Ann", gold=50), lord("Bob")
    play(ann, duel, rival=bob)
    turn = play(ann, fights.run, rival=bob, rolls=[True])
    assert (ann.gold, ann.today.duels) == (50, 1)
    assert reports(turn, bob) == ["Ann challenged you in the Proving Grounds, then ran away."]


def test_a_defender_learns_from_one_attacker_once_a_day():
    ann, bob = lord("Ann"), lord("Bob")
    before = bob.experience
    for _ in range(3):
        play(ann, duel, rival=bob)
        fall(ann, rival=bob)
    assert bob.experience == before + 3 * (10 + 10) // 12


@pytest.mark.parametrize(("potions", "ending"), [(1, "You drank 1 potion."), (2, "You drank 2 potions.")])
def test_a_defenders_report_counts_the_potions_drunk(potions, ending):
    ann, bob = lord("Ann"), lord("Bob", potions=potions)
    play(ann, duel, rival=bob)
    for _ in range(3):  # each blow leaves Bob below half health
        ann.fight.foe.hit_points = 5
        play(ann, fights.attack, rival=bob, rolls=[HIT, 2, MISS])
    turn = fell_foe(ann, rival=bob)
    assert reports(turn, bob) == [f"Ann beat you in the Proving Grounds. You lost no gold. {ending}"]
