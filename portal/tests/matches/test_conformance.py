"""One suite over every installed match game, and proof that it can fail."""

import json
from dataclasses import replace
from itertools import count

import pytest
from msgspec import Struct

from portal.kit.conformance import Breach, examine, usual_trials
from portal.kit.engine import Applied
from portal.kit.playout import simulate
from portal.kit.refusal import Refusal
from portal.kit.simulation import Trial
from portal.matches.game import all_games
from portal.tests.matches import auction
from portal.tests.matches.auction import Auction
from portal.tests.matches.fists import CONTENT, RULEBOOK, Add, Added, Fists, Opened, View
from testing.realm import ScratchRealm

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.slug)


@pytest.mark.parametrize(
    ("game", "trial"),
    [
        pytest.param(game, trial, id=f"{trial.seed}-{trial.bot}-{game.slug}")
        for game in all_games()
        for trial in usual_trials(game.rulebook, game.data.content)
    ],
)
def test_an_installed_game_conforms(game, trial):
    assert examine(game.rulebook, game.data.content, trial) > 0


@every_game
def test_a_game_plays_out_the_same_under_any_hash_seed(game, tmp_path):
    def digest(seed):
        realm = ScratchRealm(tmp_path, PYTHONHASHSEED=seed)
        return json.loads(realm.command("simulate", game.slug, "--games", "2", "--json").stdout)["digest"]

    assert digest("1") == digest("2")


TRIAL = Trial("1", "random", {"rounds": "3"})


def test_the_made_up_game_conforms():
    assert examine(RULEBOOK, CONTENT, TRIAL) == simulate(RULEBOOK, CONTENT, TRIAL).figures["steps"]


def test_an_unknown_bot_is_named():
    with pytest.raises(Refusal, match="The bots are: frugal, random"):
        simulate(RULEBOOK, CONTENT, replace(TRIAL, bot="genius"))


class Peeps(Fists):
    def view(self, state, seat):
        return View(state.round, [], state.hands[seat or "left"].pebbles)


class Blabs(Fists):
    def apply(self, state, seat, action, dice):
        events, undoable = super().apply(state, seat, action, dice)
        return Applied([*events, Opened({seat: state.hands[seat].pebbles})], undoable)


class RollsBeforeRefusing(Fists):
    def apply(self, state, seat, action, dice):
        dice.below(6)
        if isinstance(action, Add) and action.pebbles > 1:
            raise Refusal("One at a time.")
        return super().apply(state, seat, action, dice)


class KeepsItsOwnCount(Fists):
    moves = count()

    def apply(self, state, seat, action, dice):
        return Applied([Added(seat, next(self.moves)), *super().apply(state, seat, action, dice).events])


class NeverEnds(Fists):
    def outcome(self, state):
        return None


class Overfills(Fists):
    def check(self, state):
        return iter(["too full"] if state.hands["right"].pebbles else [])


class Inexact(Struct):
    weights: dict[str, list[float | None]]


class StoresFloats(Fists):
    state_type = Inexact


@pytest.mark.parametrize(
    ("engine", "breach"),
    [
        (Peeps, "view of a spectator gives away"),
        (Blabs, "events of .* give away"),
        (RollsBeforeRefusing, "left a mark"),
        (KeepsItsOwnCount, "other events after a save"),
        (NeverEnds, "no end in 200 steps"),
        (Overfills, "too full"),
        (StoresFloats, "set or float"),
    ],
)
def test_a_faulty_engine_is_caught(engine, breach):
    with pytest.raises(Breach, match=breach):
        examine(replace(RULEBOOK, engine=engine, most_steps=200), CONTENT, TRIAL)


class DraftsTooMuch(Auction):
    def amend(self, view, order):
        view.own.purse += order.coins
        return super().amend(view, order)


class ForgetsAChange(Auction):
    def amend(self, view, order):
        return super().amend(view, order)[:1]


class RollsForAnOrder(Auction):
    def apply(self, state, seat, action, dice):
        applied = super().apply(state, seat, action, dice)
        dice.below(6)
        return applied


class ShowsPurses(Auction):
    def view(self, state, seat):
        return super().view(state, seat) if seat else self.hindsight(state)


def examine_auction(engine):
    return examine(replace(auction.RULEBOOK, engine=engine), auction.AuctionContent(), Trial("1", None, {}))


def test_a_step_of_a_game_with_a_host_is_a_whole_turn():
    assert examine_auction(Auction) == 5


@pytest.mark.parametrize(
    ("engine", "breach"),
    [
        (DraftsTooMuch, "is not the truth"),
        (ForgetsAChange, "leave the screen of north behind"),
        (RollsForAnOrder, "rolled dice"),
        (ShowsPurses, "view of a spectator gives away"),
    ],
)
def test_a_faulty_host_is_caught(engine, breach):
    with pytest.raises(Breach, match=breach):
        examine_auction(engine)
