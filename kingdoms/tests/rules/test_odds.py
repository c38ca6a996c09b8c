from statistics import mean

import pytest

from kingdoms.rules import colosseum, duels, fights, monsters, odds
from kingdoms.rules.lord import Fighter, Outcome
from kingdoms.tests.rules.cast import CONTENT, lord, play
from portal.kit.dice import Dice


def fighter(attack=10, defence=10, hit_points=20):
    return Fighter("", "", attack, defence, hit_points, hit_points)


@pytest.mark.parametrize(
    ("attack", "defence", "percent"), [(10, 10, 66), (20, 10, 88), (10, 20, 33), (1, 900, 5), (900, 1, 95)]
)
def test_a_blow_sets_twice_the_attack_squared_against_the_defence_squared(attack, defence, percent):
    assert odds.hit_chance(fighter(attack=attack), fighter(defence=defence)) == percent


@pytest.mark.parametrize(("attack", "damage"), [(1, (1, 2)), (10, (2, 5)), (240, (31, 82))])
def test_damage_grows_with_attack(attack, damage):
    assert odds.damage_range(fighter(attack)) == damage


@pytest.mark.parametrize(
    ("defence", "attack", "percent"), [(10, 10, 50), (30, 10, 75), (1, 99, 25), (99, 1, 90)]
)
def test_escape_sets_defence_against_attack(defence, attack, percent):
    assert odds.escape_chance(fighter(defence=defence), fighter(attack=attack)) == percent


def test_a_forecast_never_promises():
    giant = fighter(900, 900, 900)
    assert odds.forecast(giant, fighter()).win == 99
    assert odds.forecast(fighter(), giant) == (1, 20)


def built(handle, strength, agility, health):
    return lord(handle, strength=strength, agility=agility, hit_points=health, max_hit_points=health)


def real_duels(mine, theirs):
    """The challenger as each of 300 duels left her, and the forecast that she was given."""
    dice, fought = Dice.seeded(f"{mine} {theirs}"), []
    for _ in range(300):
        ann, bob = built("Ann", *mine), built("Bob", *theirs)
        play(ann, duels.duel, rival=bob)
        play(ann, fights.finish, rival=bob, dice=dice)
        fought.append(ann)
    return fought, odds.forecast(built("Ann", *mine).fighter(CONTENT), built("Bob", *theirs).fighter(CONTENT))


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        pytest.param((10, 10, 20), (10, 10, 20), id="newcomers"),
        pytest.param((10, 10, 20), (6, 9, 11), id="vermin"),
        pytest.param((10, 10, 20), (14, 20, 19), id="outmatched"),
        pytest.param((10, 10, 6), (6, 9, 11), id="badly hurt"),
        pytest.param((10, 10, 1), (6, 9, 3), id="both at the last gasp"),
        pytest.param((60, 20, 40), (25, 70, 60), id="axe against shield"),
        pytest.param((90, 90, 20), (90, 90, 20), id="one blow decides"),
        pytest.param((400, 420, 480), (324, 540, 453), id="champions"),
    ],
)
def test_the_forecast_is_within_10_points_of_real_fights(mine, theirs):
    fought, forecast = real_duels(mine, theirs)
    assert forecast.win == pytest.approx(
        100 * mean(ann.fight.outcome is Outcome.WON for ann in fought), abs=10
    )


def test_the_forecast_of_wounds_is_within_a_tenth_of_real_fights():
    fought, forecast = real_duels((40, 40, 200), (30, 40, 60))
    assert forecast.wounds == pytest.approx(mean(ann.wounds for ann in fought), rel=0.1)


@pytest.mark.parametrize(
    ("level", "rating", "health"),
    [(3, 30, 35), (6, 130, 130), (10, 450, 450), (10, 600, 600), (10, 700, 900)],
)
def test_the_forecast_allows_for_special_attacks(level, rating, health):
    dice, wins = Dice.seeded(level), 0
    for _ in range(300):
        ann = built("Ann", rating, rating, health)
        play(ann, colosseum.challenge, level, dice=dice)
        play(ann, fights.finish, dice=dice)
        wins += ann.fight.outcome is Outcome.WON
    me = built("Ann", rating, rating, health).fighter(CONTENT)
    assert odds.forecast(me, monsters.standard(level, CONTENT)).win == pytest.approx(wins / 3, abs=10)


@pytest.mark.parametrize(
    ("mine", "theirs", "potions", "mark"),
    [
        ((13, 10, 25), (10, 10, 20), 3, 50),
        ((25, 25, 40), (10, 10, 20), 3, 50),
        ((24, 20, 35), (18, 18, 30), 3, 10),
        ((60, 60, 90), (50, 50, 70), 20, 90),
        ((300, 300, 400), (280, 280, 380), 99, 100),
    ],
)
def test_the_forecast_counts_the_defenders_potions(mine, theirs, potions, mark):
    dice, wins = Dice.seeded(potions), 0
    for _ in range(300):
        ann, bob = built("Ann", *mine), built("Bob", *theirs)
        bob.potions, bob.absent_healing = potions, mark
        play(ann, duels.duel, rival=bob)
        shown = odds.forecast(ann.fighter(CONTENT), ann.fight.foe).win
        play(ann, fights.finish, rival=bob, dice=dice)
        wins += ann.fight.outcome is Outcome.WON
    assert shown == pytest.approx(wins / 3, abs=10)
