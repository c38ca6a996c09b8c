"""Whole games: that the Lurkers' mood and plans reach nobody, and that no setting breaks them."""

import msgspec
import pytest

from lurkers.rulebook import RULEBOOK
from lurkers.rules.model.menace import Wrath
from lurkers.tests.cast import STOCK, STOCK_ENGINE
from portal.kit.conformance import examine
from portal.kit.dice import Dice
from portal.kit.playout import Playout
from portal.kit.simulation import Trial

MODES = ("team", "harass", "ally")
EARLY = {"empires": "3", "turns": "30", "arrival": "4", "offer_planets": "2"}


def shown(state):
    """All that any browser is sent."""
    views = [STOCK_ENGINE.display(STOCK_ENGINE.view(state, seat)) for seat in (*state.scores[0], None)]
    return msgspec.json.encode([views, STOCK_ENGINE.caption(state), STOCK_ENGINE.hindsight(state)])


def with_other_plans(state):
    other = STOCK_ENGINE.load(STOCK_ENGINE.store(state), STOCK_ENGINE.state_version)
    menace = other.menace
    menace.happiness, menace.victim, menace.asked, menace.kills = menace.happiness + 57, "x", ["x"], 77
    menace.wrath = menace.wrath and Wrath(menace.wrath.victim, 999)
    for fleet in menace.fleets:
        fleet.target, fleet.victim, fleet.post, fleet.stay, fleet.rest = 999, "x", 999, 99, 9
    return other


@pytest.mark.parametrize("mode", MODES)
def test_their_happiness_and_targets_reach_no_view(mode):
    playout = Playout.begin(RULEBOOK, STOCK, Trial("secrets", None, EARLY | {"mode": mode}))
    state, secrets = playout.state, 0
    for _ in zip(range(12), playout, strict=False):
        secrets += bool(state.menace.happiness or any(fleet.target for fleet in state.menace.fleets))
        assert shown(state) == shown(with_other_plans(state))
    assert secrets >= 4


def test_no_page_is_told_which_line_goes_with_which_mood():
    scenery = msgspec.json.encode(STOCK_ENGINE.scenery(STOCK_ENGINE.read_options({}))).decode()
    assert STOCK.voice["seething"].lines[0] not in scenery


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_conforms(mode):
    harsh = {"mode": mode, "empires": "2", "late_cost": "100", "delivery_turns": "5", "delivery_tri": "9999"}
    assert examine(RULEBOOK, STOCK, Trial("modes", None, EARLY | harsh)) > 5


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(3))
def test_no_mix_of_extreme_settings_breaks_an_invariant(mode, seed):
    dice = Dice.seeded(seed)

    def extreme(allowed):
        return str(dice.pick([allowed[0], allowed[-1]] if isinstance(allowed, range) else list(allowed)))

    typed = {name: extreme(each.allowed) for name, each in STOCK_ENGINE.details().items()}
    playout = Playout.begin(RULEBOOK, STOCK, Trial("extremes", None, typed | EARLY | {"mode": mode}))
    for _ in zip(range(14), playout, strict=False):
        assert not list(STOCK_ENGINE.check(playout.state))
    assert playout.state.menace.have_come
