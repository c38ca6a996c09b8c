"""The warning that a starbase wants arming."""

import pytest

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.planet import Base
from lurkers.rules.model.state import Options
from lurkers.tests.cast import STOCK_ENGINE
from portal.kit.dice import Dice

SEAT = "aurelines"


def opening(turn=6):
    state = STOCK_ENGINE.setup(Options(), Dice.seeded("arming"))
    state.turn = turn
    return state, state.planets[state.empires[SEAT].homeworld]


def is_warned(state, home):
    forecast = STOCK_ENGINE.display(STOCK_ENGINE.view(state, SEAT)).planet_forecasts[home.id]
    return any("your only starbase" in each for each in forecast.warnings)


@pytest.mark.parametrize(("turn", "warned"), [(5, False), (6, True)])
def test_an_unarmed_homeworld_is_warned_of_once_the_guide_is_over(turn, warned):
    assert is_warned(*opening(turn)) == warned


def test_not_once_its_owner_has_begun_to_arm_it():
    state, home = opening()
    home.base.fighters += 1
    assert not is_warned(state, home)


def test_nor_if_nothing_can_be_afforded():
    state, home = opening()
    home.goods = Goods(clans=home.goods.clans)
    assert not is_warned(state, home)


def test_nor_if_the_empire_has_another_base():
    state, home = opening()
    colony = next(each for each in state.planets.values() if not each.owner)
    colony.owner, colony.goods, colony.base = SEAT, Goods(clans=100), Base()
    assert not is_warned(state, home)
