import pytest

from kingdoms.rules import colosseum, fights
from kingdoms.rules.lord import Outcome
from kingdoms.tests.rules.cast import CONTENT, fall, fell_foe, lord, meet, play, purses, refused, reports
from portal.kit.dice import Dice


@pytest.mark.parametrize("level", range(1, 11))
def test_even_a_leper_may_challenge_any_of_the_ten_levels(level):
    ann = lord("Ann", level=1)
    play(ann, colosseum.challenge, level)
    assert CONTENT.monsters[ann.fight.monster].level == level


@pytest.mark.parametrize("level", [-1, 0, 11])
def test_there_are_no_other_levels(level):
    assert refused(lord("Ann"), colosseum.challenge, level) == "Monsters come in levels 1 to 10."


def test_all_20_monsters_of_a_level_turn_up():
    dice, met = Dice.seeded("arena"), set()
    for _ in range(200):
        ann = lord("Ann")
        play(ann, colosseum.challenge, 7, dice=dice)
        met.add(ann.fight.foe.name)
    assert len(met) == 20


def test_a_monster_is_its_levels_standard_bent_by_its_build():
    bat = meet(lord("Ann"), "belfry-bat").foe  # 95% of 6, 120% of 9 and 80% of 11
    assert (bat.attack, bat.defence, bat.hit_points) == (6, 11, 9)


def test_a_day_has_25_fights_even_if_all_are_fled():
    ann = lord("Ann")
    for _ in range(25):
        meet(ann)
        play(ann, fights.run, rolls=[True])
    assert "all your monster fights" in refused(ann, colosseum.challenge, 1)


def test_a_win_pays_gold_and_experience():
    ann = lord("Ann", level=1, gold=200)
    meet(ann)
    fell_foe(ann, 33)
    assert (ann.fight.outcome, ann.gold, ann.experience) == (Outcome.WON, 233, 8)
    assert (ann.record.monsters_slain, ann.record.best_monster) == (1, 1)


def test_the_purse_varies_by_a_fifth():
    assert colosseum.purse_range(CONTENT.tier[1]) == (24, 36)
    assert colosseum.purse_range(CONTENT.tier[10]) == (3200, 4800)


@pytest.mark.parametrize("level", [1, 3])
def test_a_loser_wakes_on_1_hit_point_without_the_gold_in_hand(level):
    ann = lord("Ann", level, gold=200, vault=900)
    meet(ann)
    turn = fall(ann)
    assert (ann.fight.outcome, ann.hit_points, purses(ann)) == (Outcome.LOST, 1, (0, 900))
    assert reports(turn, None) == ["Granary Rat flattened Ann in the Colosseum."]


def test_only_the_first_win_at_a_high_level_is_news():
    ann, news = lord("Ann"), []
    for _ in range(2):
        play(ann, colosseum.challenge, 4)
        news += reports(fell_foe(ann, 390), None)
    assert news == [f"Ann felled her first monster of level 4: {ann.fight.foe.name}."]
