"""Whom the computer trusts."""

from lurkers.bots.diplomacy import AGREED, DECLINED, ENDED
from lurkers.rules.model.orders import Trust
from lurkers.tests.bots.regency import reign, rule, scene
from lurkers.tests.cast import colony, give


def courted(*owners):
    """By blue. Each of these holds a planet."""
    state = scene(*(colony(number, owner) for number, owner in enumerate(owners, 1)))
    give(state, Trust("red", True), seat="blue")
    return reign(state, 4)


def replies(state):
    return [letter.text for letter in state.empires["blue"].letters]


def test_it_accepts_an_alliance_while_it_has_another_rival():
    state = courted("red", "blue", "green")

    assert (state.empires["red"].trusts, replies(state)) == (["blue"], [AGREED])


def test_it_declines_its_only_rival_and_says_so_once():
    state = courted("red", "blue")

    assert (state.empires["red"].trusts, replies(state)) == ([], [DECLINED])


def test_it_declines_an_empire_that_is_running_away_with_the_game():
    assert replies(courted("red", "green", "blue", "blue", "blue")) == [DECLINED]


def test_it_ends_an_alliance_when_no_other_empire_is_left():
    red = rule(scene(colony(1), colony(2, "blue"), allies=("red", "blue"))).empires["red"]

    assert (red.trusts, red.outbox[0].text) == ([], ENDED)
