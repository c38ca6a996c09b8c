"""What is kept in stored/: a short war as text, whose lines marked `>` are its orders, and old saves."""

from pathlib import Path

import msgspec
import pytest

from lurkers.rulebook import RULEBOOK
from lurkers.rules.engine import LurkersEngine
from lurkers.rules.model.content import LurkersContent
from lurkers.tests.cast import ENGINE, base, colony, natives, planet, ship, state_of, told
from portal.kit.dice import Dice
from portal.kit.playout import Playout

STORED = Path(__file__).parents[1] / "stored"
RICHES = {"fuel": 900, "tri": 900, "dur": 900, "mol": 900, "supplies": 500, "money": 5000}


def story(moves):
    """Red's home is planet 1 and blue's is planet 3, with an empty one half-way between."""
    home = colony(1, clans=10_000, base=base(5, 10, 4, 6), **RICHES)
    state = state_of(
        home,
        planet(2, natives=natives()),
        colony(3, "blue", posts=20),
        ship(1),
        ship(2, "blue", x=2100, hull="scout"),
    )
    dice = Dice.seeded("border")
    for move in moves:
        yield f"> {move}"
        seat, _, order = move.partition(" ")
        if order:
            ENGINE.act(state, seat, ENGINE.read_action(order.encode()), dice)
        else:
            ENGINE.resolve(state, dice)
            yield from (f"    {race}: {words}" for race in state.empires for words in told(state, race))
    yield ENGINE.outcome(state).words


def test_the_same_orders_tell_the_same_story():
    lines = (STORED / "playthrough.txt").read_text(encoding="utf-8").splitlines()
    assert list(story([each.removeprefix("> ") for each in lines if each.startswith("> ")])) == lines


@pytest.mark.parametrize(("mode", "held"), [("team", "station"), ("ally", "terms")])
def test_a_save_of_version_1_loads_whole_and_plays_on(mode, held):
    saved = msgspec.json.decode((STORED / "state-1.json").read_bytes())
    engine = LurkersEngine(msgspec.convert(saved["content"], LurkersContent))
    state = engine.load(msgspec.json.encode(saved["states"][mode]), 1)
    assert all([getattr(state.menace, held), state.menace.fleets])
    assert (state.turn, len(state.ships)) == (
        saved["states"][mode]["turn"],
        len(saved["states"][mode]["ships"]),
    )
    bots = dict.fromkeys(engine.seats(state.options), RULEBOOK.usual_bot)
    playout = iter(Playout(engine, state, Dice.seeded(1), Dice.seeded(2), bots, RULEBOOK.most_steps))
    for _ in range(3):
        next(playout)
        assert list(engine.check(state)) == []
