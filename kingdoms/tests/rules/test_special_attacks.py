"""The foe is the Granary Rat, given a trick and an attack of 60, so that it hits for 8 to 22."""

import pytest
from msgspec import structs

from kingdoms.rules import fights
from kingdoms.rules.content import Special, SpecialKind
from kingdoms.rules.lord import Outcome
from kingdoms.tests.rules.cast import CONTENT, HIT, MISS, lord, meet, play
from portal.kit import caret
from portal.kit.dice import Dice

SPECIAL, ORDINARY = True, False


class Bout:
    def __init__(self, kind, hit_points=100):
        rat = structs.replace(CONTENT.monsters["granary-rat"], special=Special(kind, 20, "SQUEAKS"))
        self.content = structs.replace(CONTENT, monsters=CONTENT.monsters | {"granary-rat": rat})
        self.ann = lord("Ann", hit_points=hit_points, max_hit_points=hit_points)
        self.fight = meet(self.ann)
        self.fight.foe.attack = 60

    def round(self, *rolls, move=fights.attack):
        """Gives the hit points of Ann and of the rat."""
        play(self.ann, move, rolls=rolls, content=self.content)
        return self.ann.hit_points, self.fight.foe.hit_points


def test_a_smash_never_misses_and_does_double_damage():
    bout = Bout(SpecialKind.SMASH)
    assert bout.round(MISS, SPECIAL, 15) == (70, 11)
    assert caret.plain(bout.fight.log[-1]) == "You miss. Granary Rat SQUEAKS for 30."


def test_a_drain_heals_the_monster_by_the_damage_but_not_past_whole():
    bout = Bout(SpecialKind.DRAIN)
    bout.fight.foe.hit_points = 2
    assert bout.round(MISS, SPECIAL, 8) == (92, 10)
    assert bout.round(MISS, SPECIAL, 8) == (84, 11)


def test_a_stun_costs_one_strike():
    bout = Bout(SpecialKind.STUN)
    assert bout.round(MISS, SPECIAL, 10) == (90, 11)
    assert bout.round(ORDINARY, MISS) == (90, 11)
    assert "too dazed" in bout.fight.log[-1]
    assert bout.round(HIT, 5, ORDINARY, MISS) == (90, 6)


def test_a_stun_wears_off_during_a_failed_escape():
    bout = Bout(SpecialKind.STUN)
    bout.round(MISS, SPECIAL, 10)
    bout.round(False, ORDINARY, MISS, move=fights.run)
    assert bout.round(HIT, 5, ORDINARY, MISS) == (90, 6)


def test_venom_burns_for_a_fifth_of_the_worst_bite_in_each_later_round():
    bout = Bout(SpecialKind.VENOM)
    assert bout.round(MISS, SPECIAL, 20) == (80, 11)
    assert bout.round(MISS, ORDINARY, MISS) == (76, 11)
    assert bout.round(MISS, SPECIAL, 10) == (76 - 4 - 10, 11)
    assert bout.round(MISS, ORDINARY, MISS) == (58, 11)


def test_venom_can_end_a_fight_and_ends_with_it():
    bout = Bout(SpecialKind.VENOM, hit_points=24)
    bout.round(MISS, SPECIAL, 20)
    bout.round(MISS)
    assert bout.fight.outcome is Outcome.LOST
    assert meet(bout.ann).venom == 0


@pytest.mark.parametrize("kind", SpecialKind)
def test_in_other_rounds_the_monster_strikes_like_any_other(kind):
    assert Bout(kind).round(HIT, 5, ORDINARY, HIT, 15) == (85, 6)


def test_a_special_attack_comes_about_as_often_as_its_chance():
    bout, dice, squeaks = Bout(SpecialKind.SMASH, hit_points=50_000), Dice.seeded("squeak"), 0
    bout.fight.foe.hit_points = 50_000
    for _ in range(500):
        play(bout.ann, fights.attack, dice=dice, content=bout.content)
        squeaks += "SQUEAKS" in bout.fight.log[-1]
    assert squeaks == pytest.approx(100, abs=27)  # three standard deviations
