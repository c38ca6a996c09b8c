"""Generated clusters, and the ways in which a game ends."""

import pytest

from lurkers.rules.model.space import is_within
from lurkers.rules.model.state import Mode, Options
from lurkers.tests.cast import ENGINE, STOCK_ENGINE, colony, planet, ship, state_of
from portal.kit.dice import Dice


@pytest.mark.parametrize(("empires", "planets"), [(2, 60), (4, 60), (11, 60), (7, 150), (2, 500), (11, 500)])
@pytest.mark.parametrize("seed", range(3))
def test_every_empire_starts_with_the_same_home_and_the_same_neighbours(empires, planets, seed):
    state = STOCK_ENGINE.setup(Options(empires=empires, planets=planets, mode=Mode.NONE), Dice.seeded(seed))
    homes = [state.planets[empire.homeworld] for empire in state.empires.values()]
    near = [[each for each in state.planets.values() if is_within(81, home, each)] for home in homes]

    assert (len(homes), len({each.name for each in state.planets.values()})) == (empires, planets)
    assert all(
        (home.goods, home.ground, home.base) == (homes[0].goods, homes[0].ground, homes[0].base)
        for home in homes
    )
    assert len({len(each) for each in near}) == 1
    assert len(near[0]) >= 3
    assert list(STOCK_ENGINE.check(state)) == []


def ending(*things, **options):
    ENGINE.resolve(state := state_of(*things, **options), Dice.seeded(0))
    return ENGINE.outcome(state)


@pytest.mark.parametrize(("share", "winners"), [(50, ("red",)), (60, None), (0, None)])
def test_a_share_of_the_planets_wins(share, winners):
    outcome = ending(colony(1), colony(2), colony(3, "blue"), planet(4), share=share)
    assert (outcome and outcome.winners) == winners


def test_the_highest_score_wins_at_the_turn_limit():
    outcome = ending(colony(1), colony(2, "blue"), ship(1, "blue", hull="scout"), turn=30, turns=30)
    assert (outcome.winners, outcome.scores) == (("blue",), {"red": 10, "blue": 13})


@pytest.mark.parametrize(("fuel", "words"), [(0, "The Reds are the last empire standing."), (1, None)])
def test_an_empire_stands_while_it_has_a_planet_or_a_fuelled_ship(fuel, words):
    outcome = ending(colony(), ship(1, "blue", x=1, fuel=fuel))
    assert (outcome and outcome.words) == words
