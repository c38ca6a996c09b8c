"""The computer with the stock content."""

import pytest

from lurkers.bots.haphazard import play_at_random
from lurkers.bots.regent import rule_empire
from lurkers.rulebook import RULEBOOK
from lurkers.tests.cast import STOCK
from portal.kit.playout import Playout
from portal.kit.simulation import Trial


def begin(**options):
    return Playout.begin(RULEBOOK, STOCK, Trial("1", None, {"mode": "none", "share": "0"} | options))


def play(playout, turns):
    for _ in zip(range(turns), playout, strict=False):
        assert not list(playout.engine.check(playout.state))
    return playout.state


def test_in_60_turns_every_empire_expands_bases_are_built_and_wars_are_fought():
    state = play(begin(), 60)

    assert state.ending
    for race in state.scores[0]:
        assert max(turn[race].planets for turn in state.scores) >= 8
        assert max(turn[race].bases for turn in state.scores) >= 2
    assert min(state.tallies["battles"], state.tallies["planets taken"]) > 20


@pytest.mark.parametrize("mode", ["none", "harass", "team", "ally"])
def test_a_game_reports_the_same_figures_whatever_has_happened_in_it(mode):
    playout = begin(mode=mode, empires="2")
    names = list(playout.engine.figures(playout.state))

    assert list(playout.engine.figures(play(playout, 12))) == names


def test_every_race_expands_and_arms():
    state = play(begin(empires="11", planets="150"), 15)

    for race in STOCK.playable:
        assert max(turn[race].planets for turn in state.scores) >= 4
        assert max(turn[race].warships for turn in state.scores) > state.scores[0][race].warships


@pytest.mark.parametrize("mode", ["none", "team", "ally"])
def test_it_takes_over_muddled_empires_leaves_its_view_alone_and_gives_no_order_that_is_refused(mode):
    playout = begin(mode=mode, empires="3")
    playout.bots = dict.fromkeys(playout.bots, play_at_random)
    engine, state = playout.engine, play(playout, 20)

    for _ in range(6):
        for seat in engine.to_act(state):
            before = engine.store(state)
            orders = rule_empire(STOCK, engine.view(state, seat), playout.whims)
            assert engine.store(state) == before
            for order in orders:
                engine.act(state, seat, order, playout.dice)
        engine.resolve(state, playout.dice)

    assert not list(engine.check(state))


def test_the_random_player_founds_colonies_and_builds_ships():
    playout = begin()
    playout.bots = dict.fromkeys(playout.bots, play_at_random)

    tallies = play(playout, 25).tallies

    assert min(tallies["colonies founded"], tallies["ships built"]) > 5
