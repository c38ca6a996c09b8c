from portal.kit.dice import Dice
from spiders.rules.stand import StandEngine
from spiders.rules.state import Options
from spiders.tests.cast import STOCK

ENGINE = StandEngine(STOCK)


def on_turn(turn):
    state = ENGINE.setup(Options(), Dice.seeded(1))
    state.turn = state.last_death = turn
    return state


def test_a_defeat_scores_kills_and_turns():
    state = on_turn(9)
    for who in list(state.spiders)[:4]:
        del state.spiders[who]
    assert ENGINE.resigned(state, "people").scores["people"] == 4 * 5 + 7 * 10


def test_any_win_beats_any_defeat():
    won, lost = on_turn(40), on_turn(59)
    won.spiders.clear()
    lost.people.clear()
    lost.spawned += 500
    assert ENGINE.outcome(won).scores["people"] == 1000 + 10 * (20 + 31)
    assert ENGINE.outcome(lost).scores["people"] == 999
