"""What is kept in stored/: a short game as text, whose lines marked `>` are its moves, and an old save."""

from pathlib import Path

import msgspec

from portal.kit.dice import Dice
from portal.kit.playout import Playout
from spiders.rulebook import RULEBOOK
from spiders.rules.content import SpidersContent
from spiders.rules.engine import SpidersEngine
from spiders.rules.state import Options
from spiders.tests.cast import small_content

STORED = Path(__file__).parents[1] / "stored"
COTTAGE = """
    +---+---+---+---+
    |lab/ .   . /axe|
    +-/-+   +---+-/-+
    |thr| . /dag/ . |
    +---+---+---+---+
"""


def in_words(value):
    if isinstance(value, dict):
        return " ".join(f"{name}={in_words(each)}" for name, each in value.items() if each is not None)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(in_words, value))}]"
    return str(value)


def line(struct, tag):
    fields = msgspec.to_builtins(struct)
    return f"{fields.pop(tag)} {in_words(fields)}".rstrip()


def story(engine, moves):
    dice = Dice.seeded("cottage")
    state = engine.setup(Options(), dice)
    yield from (row.strip() for row in COTTAGE.strip().splitlines())
    yield "people: " + ", ".join(f"{who} in {each.room}" for who, each in state.people.items())
    yield "spiders: " + ", ".join(f"{who} {each.kind} in {each.room}" for who, each in state.spiders.items())
    for move in moves:
        [seat] = engine.to_act(state)
        yield f"> {move}"
        for event in engine.act(state, seat, engine.read_action(move.encode()), dice).events:
            if engine.visible(event, None):
                yield f"    {line(event, 'type')}"
    yield engine.outcome(state).words


def test_the_same_moves_tell_the_same_story():
    told = (STORED / "playthrough.txt").read_text(encoding="utf-8").splitlines()
    moves = [each.removeprefix("> ") for each in told if each.startswith("> ")]
    assert list(story(SpidersEngine(small_content(COTTAGE)), moves)) == told


def test_a_save_of_version_1_loads_and_plays_to_an_end():
    saved = msgspec.json.decode((STORED / "state-1.json").read_bytes())
    engine = SpidersEngine(msgspec.convert(saved["content"], SpidersContent))
    state = engine.load(msgspec.json.encode(saved["state"]), 1)
    assert state.options == msgspec.convert(saved["options"], Options)
    assert all([state.attacks, state.orders, state.fires, state.effects])
    bots = dict.fromkeys(engine.seats(state.options), RULEBOOK.usual_bot)
    for _ in Playout(engine, state, Dice.seeded(1), Dice.seeded(2), bots, RULEBOOK.most_steps):
        assert list(engine.check(state)) == []
    assert engine.outcome(state).winners
