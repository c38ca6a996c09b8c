"""The careful bot gives hints, so it must cope with whatever a person has done so far."""

from itertools import product

import pytest

from portal.kit.dice import Dice
from portal.kit.playout import Playout, simulate
from portal.kit.simulation import Trial
from spiders.bots.careful import play_carefully
from spiders.rulebook import RULEBOOK
from spiders.rules.actions import Done, Grow
from spiders.tests.cast import STOCK


@pytest.mark.parametrize("castle", STOCK.castles)
def test_its_plan_is_legal_from_the_middle_of_a_random_game(castle):
    playout = Playout.begin(RULEBOOK, STOCK, Trial(castle, "random", {"castle": castle}))
    playout.bots = dict.fromkeys(playout.bots, RULEBOOK.bots["random"])
    playout.most_steps = 150
    engine, dice = playout.engine, Dice.seeded(castle)
    for _ in playout:
        state = engine.load(engine.store(playout.state), engine.state_version)
        [seat] = engine.to_act(state)
        plan = play_carefully(STOCK, engine.view(state, seat), dice)
        assert isinstance(plan[-1], Done | Grow)
        assert engine.store(state) == engine.store(playout.state)
        for action in plan:
            if not engine.act(state, seat, action, dice).undoable:
                break
        assert list(engine.check(state)) == []


@pytest.mark.parametrize(("castle", "group"), list(product(STOCK.castles, STOCK.groups)))
def test_every_castle_and_group_plays_to_an_end(castle, group):
    assert simulate(
        RULEBOOK, STOCK, Trial("1", None, {"castle": castle, "group": group, "level": "3"})
    ).finished
