import pytest
from tiptoe.content import SEEDS, TiptoeContent
from tiptoe.engine import TiptoeEngine
from tiptoe.model import SEATS, Grab, SneakOut, State, Thief
from tiptoe.rulebook import RULEBOOK

from portal.kit.conformance import examine, usual_trials
from portal.kit.content import load_content
from portal.kit.playout import simulate
from portal.kit.refusal import Refusal
from portal.kit.simulation import Trial
from portal.kit.testing import ScriptedDice

CONTENT = load_content(TiptoeContent, SEEDS)
ENGINE = TiptoeEngine(CONTENT)


@pytest.mark.parametrize("trial", usual_trials(RULEBOOK, CONTENT))
def test_it_conforms(trial):
    assert examine(RULEBOOK, CONTENT, trial) > 0


def lair(**changes):
    """Each thief has 10 gold in the sack."""
    thieves = {seat: Thief(sack=10) for seat in SEATS}
    return State("old-ember", thieves, ["coins", "tiara", "crown"], plans={}, **changes)


def play(state, *actions, wakes=False):
    dice = ScriptedDice(wakes, 0, 0, 0)  # the dragon, and the next three treasures
    for seat, action in zip(SEATS, actions, strict=True):
        ENGINE.act(state, seat, action, dice)
    return state


def test_two_hands_drop_a_treasure_and_both_make_its_noise():
    state = play(lair(), Grab("crown"), Grab("crown"), Grab("tiara"))
    assert [thief.sack for thief in state.thieves.values()] == [10, 10, 10 + 13]
    assert state.noise == 6 + 6 + 3


def test_the_dragon_spares_only_the_thief_who_left():
    state = play(lair(noise=40), SneakOut(), Grab("crown"), Grab("tiara"), wakes=True)
    assert list(state.thieves.values()) == [Thief(banked=10), Thief(), Thief()]
    assert (state.night, state.noise) == (2, 0)


def test_the_richest_after_the_last_night_wins():
    state = play(lair(noise=40, night=5), Grab("coins"), SneakOut(), Grab("tiara"), wakes=True)
    assert ENGINE.outcome(state).words == "Owl got away with 10 gold."


def test_only_what_is_on_offer_can_be_grabbed():
    with pytest.raises(Refusal, match="out of reach"):
        ENGINE.act(lair(), "fox", Grab("egg"), ScriptedDice())


def test_thought_beats_chance():
    def wins(bot):
        return sum(simulate(RULEBOOK, CONTENT, Trial(str(seed), bot, {})).won for seed in range(200))

    assert wins("canny") > 1.5 * wins("random")
