"""What holds for duels and raids alike."""

import pytest

from kingdoms.rules import duels, fights, lifetime, raids
from kingdoms.rules.content import Slot
from kingdoms.rules.lord import Outcome, Standing
from kingdoms.tests.rules.cast import beat, lord, lose, meet, play, purses, refused, reports

pytestmark = pytest.mark.parametrize("attack", [duels.duel, raids.raid])


def test_nobody_attacks_themselves_or_a_stranger(attack):
    ann = lord("Ann")
    assert refused(ann, attack, rival=ann) == "You cannot attack yourself."
    assert "Nobody of that name" in refused(ann, attack)


@pytest.mark.parametrize("computer", ["", "grimwald"])
@pytest.mark.parametrize("level", [1, 2])
def test_the_protected_can_be_attacked_by_nobody(attack, level, computer):
    sentence = refused(lord("Ann", computer=computer), attack, rival=lord("Bob", level))
    assert sentence == "They are under Realm Protection."


def test_the_protected_may_attack_only_computer_lords(attack):
    ann = lord("Ann", level=2)
    assert "only computer lords" in refused(ann, attack, rival=lord("Bob"))
    play(ann, attack, rival=lord("Grim", level=1, computer="grimwald"))
    assert ann.fighting


def test_a_defender_fights_at_full_health_and_in_their_gear(attack):
    ann, bob = lord("Ann"), lord("Bob", hit_points=1, gear={Slot.WEAPON: "boar-spear"})
    play(ann, attack, rival=bob)
    assert (ann.fight.foe.hit_points, ann.fight.foe.attack) == (20, 26)


def test_one_attacker_beats_a_defender_once_a_day_in_each_way(attack):
    ann, bob = lord("Ann"), lord("Bob")
    beat(ann, attack, bob)
    assert "already beaten them" in refused(ann, attack, rival=bob)
    beat(ann, raids.raid if attack is duels.duel else duels.duel, bob)
    beat(lord("Cat"), attack, bob)
    play(ann, lifetime.dawn, day=2)
    beat(ann, attack, bob, day=2)
    assert bob.record.defeats == 4


def test_a_loser_may_try_again(attack):
    ann, bob = lord("Ann"), lord("Bob")
    lose(ann, attack, bob)
    beat(ann, attack, bob)
    assert ann.fight.outcome is Outcome.WON


def test_experience_is_the_losers_level_times_a_twelfth_of_attack_and_defence(attack):
    ann, bob = lord("Ann"), lord("Bob", level=6, strength=30, agility=18)
    beat(ann, attack, bob)
    assert (ann.experience, bob.experience) == (600 + 6 * 4, 4000)


def test_a_defender_who_wins_takes_the_gold_in_hand_and_experience_and_reads_of_it(attack):
    ann, bob = lord("Ann", gold=120, vault=900), lord("Bob", hit_points=7)
    [report] = reports(lose(ann, attack, bob), bob)
    assert (purses(ann), ann.hit_points) == ((0, 900), 1)
    assert (bob.gold, bob.hit_points, bob.experience) == (120, 7, 600 + 5)  # 3 × 20 / 12
    assert report.endswith("and lost. You took 120 gold. You gain 5 experience.")


def test_a_beaten_defender_wakes_on_1_hit_point(attack):
    bob = lord("Bob")
    beat(lord("Ann"), attack, bob)
    assert bob.hit_points == 1


def test_a_defenders_own_fight_is_left_alone(attack):
    bob = lord("Bob", gold=50, hit_points=12)
    meet(bob)
    beat(lord("Ann"), attack, bob)
    assert (bob.fighting, bob.hit_points, bob.gold) == (True, 12, 0)


def test_computer_lords_get_no_reports(attack):
    grim = lord("Grim", computer="grimwald")
    assert reports(beat(lord("Ann"), attack, grim), grim) == []


def test_the_fight_ends_when_the_defender_starts_anew(attack):
    ann, bob = lord("Ann"), lord("Bob")
    play(ann, attack, rival=bob)
    play(bob, lifetime.start_anew)
    play(ann, fights.finish, rival=bob)
    assert (ann.fight.outcome, ann.foe, ann.gold, bob.gold) == (Outcome.FLED, "", 0, 200)


def test_the_fight_ends_when_the_defender_retires(attack):
    ann, bob = lord("Ann"), lord("Bob", gold=200)
    play(ann, attack, rival=bob)
    bob.standing = Standing.RETIRED
    play(ann, fights.attack, rival=bob)
    assert (ann.fight.outcome, bob.gold) == (Outcome.FLED, 200)
