import pytest

from dungeon.rulebook import CHALLENGE
from dungeon.rules.actions import Leave
from dungeon.rules.events import TileDrawn
from dungeon.tests.rules.rambles import stock_engine
from portal.kit.playout import Playout
from portal.kit.simulation import Trial

CONTENT = stock_engine().content


def begin(seed="1"):
    return Playout.begin(CHALLENGE.rulebook, CONTENT, Trial(seed, None, {}))


def test_a_hero_who_gets_out_scores_halls_quest_loot_and_life():
    foray = begin()
    state, hero = foray.state, foray.state.hero
    hero.errands[0].quest, hero.errands[0].counts = "new-survey", [5]
    state.halls, hero.life, hero.coins = 5, 2, hero.coins + 7
    assert foray.engine.resigned(state, "hero").scores == {"hero": 5 * 50}
    foray.engine.act(state, "hero", Leave(), foray.dice)
    outcome = foray.engine.outcome(state)
    assert (outcome.winners, outcome.scores) == (("hero",), {"hero": 5 * 50 + 300 + 7 * 10 + 2 * 5})
    assert foray.engine.to_act(state) == ()


def test_a_hero_who_dies_keeps_only_the_halls_and_has_no_heir():
    for seed in map(str, range(20)):
        foray = Playout.begin(CHALLENGE.rulebook, CONTENT, Trial(seed, "random", {}))
        if list(foray) and foray.state.deaths:
            break
    assert (foray.state.deaths, foray.engine.to_act(foray.state)) == (1, ())
    assert foray.engine.outcome(foray.state).scores == {"hero": foray.state.halls * 50}


@pytest.mark.parametrize("seed", ["1", "2", "6"])
def test_the_halls_come_in_one_order_however_the_other_dice_fall(seed):
    def drawn(foray):
        return [
            each.tile for played in foray for each in played.applied.events if isinstance(each, TileDrawn)
        ]

    one, other = begin(seed), begin(seed)
    other.dice.counter += 1000
    shared = list(zip(drawn(one), drawn(other), strict=False))
    assert shared
    assert all(first == second for first, second in shared)
