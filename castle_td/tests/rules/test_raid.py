import pytest

from castle_td.rules.raid import RaidEngine, RaidOptions
from castle_td.rules.state import Phase
from castle_td.tests.yard import stock_content
from portal.kit.dice import Dice

ENGINE = RaidEngine(stock_content())


def opening(seed):
    return ENGINE.setup(RaidOptions(), Dice.seeded(seed))


def test_the_seed_draws_five_waves_in_rising_order():
    drawn = {opening(seed).options.waves for seed in range(10)}
    assert len(drawn) > 5
    assert all(len(waves) == 5 and list(waves) == sorted(set(waves)) for waves in drawn)


@pytest.mark.parametrize(
    ("cleared", "seconds", "score"),
    [(5, 250, 5000 + 80 * 5 + 150 * 2), (5, 500, 5000 + 80 * 5), (3, 100, 3000 + 80 * 5)],
)
def test_only_a_win_scores_for_speed(cleared, seconds, score):
    state = opening(1)
    state.phase, state.cleared, state.tick, state.gates_kept = Phase.OVER, cleared, 10 * seconds, 80
    assert ENGINE.outcome(state).scores == {"blue": score}
