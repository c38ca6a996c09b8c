from kingdoms.rules import fights
from kingdoms.rules.lord import Outcome
from kingdoms.tests.rules.cast import HIT, MISS, fell_foe, lord, meet, play, refused
from portal.kit import caret
from portal.kit.dice import Dice


def test_in_a_round_the_player_strikes_and_the_foe_answers():
    ann = lord("Ann")
    fight = meet(ann)
    play(ann, fights.attack, rolls=[HIT, 5, HIT, 3])
    assert (fight.foe.hit_points, ann.hit_points, fight.round) == (6, 17, 1)
    assert caret.plain(fight.log[-1]) == "Your fist lands for 5. Granary Rat bites your ankle for 3."


def test_a_felled_foe_does_not_answer():
    ann = lord("Ann", hit_points=1)
    fight = meet(ann)
    fell_foe(ann, 30)
    assert (fight.outcome, fight.foe.hit_points, ann.hit_points) == (Outcome.WON, 0, 1)


def test_a_potion_does_not_cost_the_blow():
    ann = lord("Ann", hit_points=4, potions=1)
    fight = meet(ann)
    play(ann, fights.drink, rolls=[HIT, 2, HIT, 1])
    assert (ann.hit_points, ann.potions, fight.foe.hit_points) == (4 + 10 - 1, 0, 9)


def test_drinking_nothing_costs_no_round():
    ann = lord("Ann", hit_points=4)
    meet(ann)
    assert refused(ann, fights.drink) == "You have no potions."


def test_a_runner_keeps_gold_and_wounds_and_learns_nothing():
    ann = lord("Ann", gold=200, hit_points=4)
    fight = meet(ann)
    play(ann, fights.run, rolls=[True])
    assert (fight.outcome, ann.gold, ann.hit_points, ann.experience) == (Outcome.FLED, 200, 4, 600)


def test_a_failed_escape_gives_the_foe_a_free_blow():
    ann = lord("Ann")
    fight = meet(ann)
    play(ann, fights.run, rolls=[False, HIT, 4])
    assert (ann.fighting, ann.hit_points, fight.foe.hit_points) == (True, 16, 11)


def test_fighting_to_the_end_is_the_same_as_attacking_every_round():
    hasty, patient = lord("Ann", gold=50), lord("Ann", gold=50)
    meet(hasty)
    play(hasty, fights.finish, dice=Dice.seeded(1))
    meet(patient)
    dice = Dice.seeded(1)
    while patient.fighting:
        play(patient, fights.attack, dice=dice)
    assert hasty == patient


def test_a_long_fight_keeps_its_last_30_rounds():
    ann = lord("Ann")
    fight = meet(ann)
    for _ in range(40):
        play(ann, fights.attack, rolls=[MISS, MISS])
    assert (fight.round, len(fight.log)) == (40, 30)
