"""A playthrough that changes only when the rules do, and a save that must open for ever."""

import os
from pathlib import Path

import msgspec
import pytest

from castle_td.rulebook import RULEBOOK
from castle_td.rules.actions import Build, Go, Quake, Upgrade
from castle_td.rules.content import CastleContent
from castle_td.rules.engine import CastleEngine
from castle_td.rules.events import Appeared, Built, Cleared, Ended, Refitted, Upgraded
from castle_td.rules.state import Options
from castle_td.tests.yard import Yard
from portal.kit.dice import Dice
from portal.kit.playout import Playout

STORED = Path(__file__).parents[1] / "stored"


def play_two_waves():
    yard = Yard()
    for action in (Build("slinger", (4, 2)), Build("netter", (3, 3)), Build("boulder", (4, 1)), Go()):
        yard.do(action)
    yard.run(22)
    yard.net(yard.state.enemies[4])
    yard.fight_wave()
    for action in (Upgrade("magic"), Build("elemental", (3, 0)), Build("tnt", (2, 1)), Go()):
        yard.do(action)
    yard.run(22)
    yard.do(Quake(6))
    yard.fight_wave()
    return yard


def gist(event):
    match event:
        case Appeared(enemy=it):
            return f"{it.kind} {it.id}, life {it.life}"
        case Built(defender=it):
            return f"{it.kind} {it.id} at {it.square}"
        case Upgraded():
            return event.track
        case Cleared():
            return f"wave {event.cleared}, reward {event.reward}, gates {event.gates}"
        case Refitted() | Ended():
            return ""
    return ", ".join(f"{name} {getattr(event, name)}" for name in event.__struct_fields__[1:])


def test_the_playthrough_is_as_it_was():
    """DOORKEEP_TEST_REWRITE=1 writes it anew. Read the difference, and raise `rules_version`."""
    yard, file = play_two_waves(), STORED / "playthrough.txt"
    lines = [f"{it.tick:4} {it.__struct_config__.tag:10} {gist(it)}".rstrip() for it in yard.events]
    text = "\n".join([*lines, yard.engine.outcome(yard.state).words, ""])
    if os.environ.get("DOORKEEP_TEST_REWRITE"):
        file.write_text(text)
    assert text == file.read_text()


@pytest.mark.parametrize("version", range(1, CastleEngine.state_version + 1))
def test_a_save_from_the_middle_of_a_wave_opens_and_plays_on(version):
    saved = msgspec.json.decode((STORED / f"state-{version}.json").read_bytes())
    engine = CastleEngine(msgspec.convert(saved["content"], CastleContent, str_keys=True))
    state = engine.load(msgspec.json.encode(saved["state"]), version)
    assert state.options == msgspec.convert(saved["options"], Options)
    assert ([*engine.content.faults(), *engine.check(state)], engine.running(state)) == ([], True)
    bots = dict.fromkeys(state.players, RULEBOOK.usual_bot)
    for _ in Playout(engine, state, Dice.seeded("on"), Dice.seeded("bots"), bots, RULEBOOK.most_steps):
        assert list(engine.check(state)) == []
    assert engine.outcome(state).winners == ("blue", "red")


@pytest.mark.parametrize(
    ("spoil", "breach"),
    [
        (lambda state: state["options"].update(difficulty="nightmare"), "difficulty is unknown"),
        (lambda state: state["players"].pop("red"), "players are not those"),
        (lambda state: state["players"]["red"]["levels"].update(hunter=9), "impossible levels"),
        (lambda state: state["players"]["red"].update(gold=-1), "in debt"),
        (lambda state: state.update(gates=0), "without cause"),
        (lambda state: state.update(riddle="sphinx"), "riddle is unknown"),
        (lambda state: state.update(last_id=0), "id is used twice"),
        (lambda state: next(iter(state["enemies"].values())).__setitem__(1, "yeti"), "no known kind"),
        (lambda state: next(iter(state["enemies"].values())).__setitem__(4, 10**6), "is unsound"),
        (lambda state: next(iter(state["defenders"].values())).__setitem__(3, [-1, 0]), "is unsound"),
    ],
)
def test_a_spoilt_save_fails_its_check(spoil, breach):
    saved = msgspec.json.decode((STORED / "state-1.json").read_bytes())
    engine = CastleEngine(msgspec.convert(saved["content"], CastleContent, str_keys=True))
    spoil(saved["state"])
    assert breach in "; ".join(engine.check(engine.load(msgspec.json.encode(saved["state"]), 1)))
