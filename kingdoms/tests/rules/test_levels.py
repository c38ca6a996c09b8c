import pytest

from kingdoms.rules import levels, lifetime
from kingdoms.rules.content import Sex
from kingdoms.rules.settings import Settings
from kingdoms.tests.rules.cast import CONTENT, lord, play, reports, turn_of


def gain(someone, points):
    return levels.gain_experience(turn_of(someone), someone, points)


def test_level_2_comes_at_120_experience():
    ann = lord("Ann", level=1)
    gain(ann, 119)
    assert ann.level == 1
    gain(ann, 1)
    assert ann.level == 2


@pytest.mark.parametrize(("intelligence", "gained"), [(1, 2), (10, 5), (12, 6), (60, 22)])
def test_a_level_adds_2_hit_points_and_a_third_of_intelligence(intelligence, gained):
    ann = lord("Ann", level=1, intelligence=intelligence, hit_points=7)
    gain(ann, 120)
    assert (ann.hit_points, ann.max_hit_points) == (7 + gained, 20 + gained)


def test_one_windfall_can_raise_several_levels():
    ann = lord("Ann", level=1)
    gain(ann, 1400)
    assert (ann.level, ann.max_hit_points) == (4, 20 + 3 * 5)


def test_there_is_no_level_past_the_last():
    ann = lord("Ann", level=30)
    assert gain(ann, 10**9) == []
    assert (ann.level, levels.next_level_at(ann, CONTENT)) == (30, None)


def test_titles_suit_lords_and_ladies():
    assert [levels.title(14, sex, CONTENT) for sex in (Sex.LORD, Sex.LADY)] == ["Knight", "Dame"]


@pytest.mark.parametrize(("level", "protected"), [(1, True), (2, True), (3, False)])
def test_levels_1_and_2_are_protected(level, protected):
    assert levels.is_protected(lord("Ann", level), Settings()) is protected


def test_computer_lords_are_never_protected():
    assert not levels.is_protected(lord("Grim", level=1, computer="grimwald"), Settings())


def test_a_lord_is_told_when_protection_ends_and_not_before():
    ann = lord("Ann", level=1)
    assert "Protection has ended" not in " ".join(gain(ann, 120))
    assert "Protection has ended" in " ".join(gain(ann, 480))


@pytest.mark.parametrize(("level", "days", "just_enough"), [(1, 30, 120), (2, 60, 600)])
def test_the_crown_promotes_at_30_and_60_days_with_just_enough_experience(level, days, just_enough):
    ann = lord("Ann", level, born_on=100, played_on=100 + days - 1)
    ann.experience += 50
    play(ann, lifetime.dawn, day=100 + days - 1)
    assert ann.level == level
    turn = play(ann, lifetime.dawn, day=100 + days)
    assert (ann.level, ann.experience, ann.max_hit_points) == (level + 1, just_enough, 25)
    assert reports(turn, ann)[0].startswith("The Crown has tired of waiting")


def test_nobody_is_promoted_outside_protection():
    ann = lord("Ann", level=3, played_on=999)
    play(ann, lifetime.dawn, day=1000)
    assert (ann.level, ann.experience) == (3, 600)
