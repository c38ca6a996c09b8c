"""When a move may be made at all."""

import pytest

from kingdoms.rules import (
    casino,
    castle,
    colosseum,
    duels,
    fights,
    healers,
    lifetime,
    outfitters,
    preferences,
    raids,
    training,
    vault,
)
from kingdoms.rules.content import Slot
from kingdoms.rules.lord import CardGame, Hand, Standing
from kingdoms.tests.rules.cast import fell_foe, lord, meet, play, refused
from portal.kit.dice import Dice

LEISURE = [
    (casino.deal, CardGame.BETWEEN),
    (casino.bet, 1, casino.Call.HIGHER, 100),
    (castle.hire_guard, 1, 2),
    (castle.dismiss_guard, 1),
    (colosseum.challenge, 1),
    (duels.duel,),
    (healers.heal,),
    (healers.buy_potions, 1),
    (healers.drink_potion,),
    (healers.set_absent_healing, 60),
    (lifetime.start_anew,),
    (outfitters.buy, "boar-spear"),
    (outfitters.sell, Slot.WEAPON),
    (preferences.set_colour, False),
    (raids.raid,),
    (training.train, training.Attribute.AGILITY),
    (vault.deposit, 10),
    (vault.withdraw, 10),
    (vault.transfer, 10),
]
each_leisure_move = pytest.mark.parametrize("move", LEISURE, ids=lambda move: move[0].__name__)
each_fight_move = pytest.mark.parametrize("rule", [fights.attack, fights.finish, fights.drink, fights.run])


@pytest.fixture
def ann():
    """Able to make any of the moves."""
    goods = {"gold": 5000, "potions": 1, "guards": [1] * 9, "gear": {Slot.WEAPON: "chair-leg"}}
    return lord("Ann", hit_points=5, hand=Hand(CardGame.HIGH_LOW, 1, [20]), **goods)


@each_leisure_move
def test_a_move_marks_the_day_as_played(ann, move):
    play(ann, *move, rival=lord("Bob"), day=9)
    assert ann.played_on == 9


@each_leisure_move
def test_no_other_move_escapes_or_rerolls_a_fight(ann, move):
    meet(ann)
    assert "middle of a fight" in refused(ann, *move, rival=lord("Bob"), day=9)


@each_leisure_move
def test_the_retired_make_no_moves(ann, move):
    ann.standing = Standing.RETIRED
    assert "You have retired" in refused(ann, *move, rival=lord("Bob"), day=9)


def test_a_refused_move_does_not_mark_the_day_as_played(ann):
    assert "in hand" in refused(ann, vault.deposit, 5001, day=9)


@each_fight_move
def test_a_round_marks_the_day_as_played(ann, rule):
    meet(ann)
    play(ann, rule, dice=Dice.seeded(1), day=9)
    assert ann.played_on == 9


@each_fight_move
def test_the_retired_fight_no_rounds(ann, rule):
    meet(ann)
    ann.standing = Standing.RETIRED
    assert "You have retired" in refused(ann, rule, day=9)


@each_fight_move
def test_there_is_no_round_before_a_fight_or_after_it(ann, rule):
    assert refused(ann, rule, day=9) == "You are not in a fight."
    meet(ann)
    fell_foe(ann, 30)
    assert refused(ann, rule, day=9) == "You are not in a fight."
