import pytest

from castle_td.bots.careful import play_carefully
from castle_td.rulebook import RULEBOOK
from castle_td.rules.actions import Build, Go, Net, Pause, Quake, SetSpeed
from castle_td.tests.yard import CONTENT, Yard, stock_content
from portal.kit.conformance import examine
from portal.kit.dice import Dice
from portal.kit.playout import Playout, play_plan
from portal.kit.simulation import Trial
from portal.kit.testing import ScriptedDice


def plan(yard):
    return play_carefully(yard.engine.content, yard.view, Dice.seeded("whims"))


def test_with_no_gold_it_gets_ready():
    yard = Yard()
    yard.blue.gold = 0
    assert plan(yard) == [Go()]


def test_it_nets_a_necromancer_before_anybody_else():
    yard = Yard()
    yard.build("netter", (3, 3))
    yard.build("slayer", (3, 2))
    yard.send("goblin", 4)
    yard.send("necromancer", 1)
    assert plan(yard) == [Net((1500, 1500))]


def test_it_saves_its_earthquake_for_a_crowd():
    yard = Yard()
    elemental = yard.build("elemental", (3, 3))
    yard.send("goblin", 2)
    assert plan(yard) == []
    for _ in range(7):
        yard.send("goblin", 2)
    assert plan(yard) == [Quake(elemental.id)]


def test_it_drops_tnt_before_the_ice_wyrm():
    yard = Yard()
    yard.send("ice-wyrm", 2)
    assert plan(yard) == [Build("tnt", (3, 1))]


def test_it_builds_the_answer_to_a_riddle():
    yard = Yard(dice=ScriptedDice(picks=["lance"]))
    wizard = yard.send("wizard", 2)
    yard.do(*plan(yard))
    yard.run(1)
    assert wizard.life == 500


def test_it_waits_while_the_game_is_paused():
    yard = Yard()
    yard.send("ice-wyrm", 2)
    yard.do(Pause())
    assert plan(yard) == []


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_it_takes_over_whatever_a_random_player_leaves(players):
    trial = Trial("heir", "random", {"players": str(players)})
    playout = Playout.begin(RULEBOOK, stock_content(), trial)
    engine, state, asked = playout.engine, playout.state, 0
    for _ in playout:
        if "blue" in engine.awaited(state):
            heir, dice = engine.load(engine.store(state), 1), Dice.seeded(asked)
            asked += len(list(play_plan(engine, heir, "blue", play_carefully, dice, dice)))
    assert asked >= 5


@pytest.mark.parametrize("bot", RULEBOOK.bots)
def test_no_bot_pauses_or_changes_the_speed(bot):
    playout = Playout.begin(RULEBOOK, stock_content(), Trial("manners", bot, {}))
    assert not any(isinstance(played.action, Pause | SetSpeed) for played in playout)


def test_the_archers_bot_builds_nothing_else_and_falls_by_wave_12_on_hard():
    playout = Playout.begin(RULEBOOK, stock_content(), Trial("bows", "archers", {"difficulty": "hard"}))
    assert {played.action.kind for played in playout if isinstance(played.action, Build)} == {"archer"}
    assert playout.state.cleared < 12


@pytest.mark.parametrize("bot", ["careful", "random"])
def test_the_engine_conforms_in_company_and_through_the_loops(bot):
    assert examine(RULEBOOK, CONTENT, Trial("loops", bot, {"difficulty": "very_hard", "players": "2"})) > 20
