import pytest

from castle_td.rules.actions import Go, Pause, Ping, SetSpeed
from castle_td.rules.events import Appeared, Died, Pinged
from castle_td.rules.state import Phase
from castle_td.tests.yard import CONTENT, Yard
from portal.kit.refusal import Refusal
from portal.kit.testing import ScriptedDice


def defended(*options, **more):
    """The slayer kills each as it appears, and the demon takes two netters."""
    yard = Yard(*options, **more)
    for kind, square in (("slayer", (2, 0)), ("netter", (0, 0)), ("netter", (0, 2))):
        yard.build(kind, square)
    return yard


def test_the_wave_starts_when_all_are_ready():
    yard = Yard(players=2)
    engine, state = yard.engine, yard.state
    yard.do(Go())
    assert engine.awaited(state) == ("red",)
    yard.do(Go(ready=False))
    yard.do(Go(), "red")
    assert (engine.awaited(state), engine.running(state)) == (("blue",), False)
    yard.do(Go())
    assert (engine.awaited(state), engine.running(state), engine.to_act(state)) == ((), True, ("blue", "red"))
    with pytest.raises(Refusal, match="begun already"):
        yard.do(Go())


def test_a_cleared_wave_pays_bounties_and_a_reward_and_mends_gates_and_defenders():
    yard = defended()
    yard.go()
    yard.state.gates = yard.state.defenders[1].life = 40
    yard.fight_wave()
    assert [each.tick for each in yard.told(Appeared)] == [1, 21]
    assert (yard.state.phase, yard.view.wave.title) == (Phase.BUILDING, "Wave 2")
    assert (yard.blue.gold, yard.state.gates, yard.state.defenders[1].life) == (4700 + 2 * 10 + 60, 50, 50)


@pytest.mark.parametrize("roll", [2, 5])
def test_a_troop_may_be_of_random_size_and_one_that_waits_comes_when_the_road_is_clear(roll):
    yard = defended(dice=ScriptedDice(roll))
    yard.fight_wave()
    assert [(each.fewest, each.most) for each in yard.view.wave.troops] == [(2, 5), (1, 1)]
    yard.events.clear()
    yard.fight_wave()
    assert [each.enemy.kind for each in yard.told(Appeared)] == ["rat"] * roll + ["demon"]
    assert yard.told(Appeared)[-1].tick == yard.told(Died)[-2].tick + 1


def test_more_players_mean_longer_waves_tougher_bosses_and_more_gold():
    yard = defended(players=3)
    [rats], (_, demon) = yard.view.wave.troops, yard.view.following.troops
    assert (rats.most, rats.life, demon.most, demon.life) == (4, 200, 1, 140)
    yard.fight_wave()
    assert yard.state.players["red"].gold == 10_000 // 3 + 4 * 10 // 3 + 2 * 60 // 3


def test_a_finale_toughens_only_the_closing_waves_and_the_preview_shows_it():
    yard = defended("medium")
    previews = yard.view.wave, yard.view.following
    assert [[troop.life for troop in each.troops] for each in previews] == [[200], [300, 150]]
    yard.fight_wave()
    yard.fight_wave()
    lives = {(each.enemy.kind, each.enemy.full) for each in yard.told(Appeared)}
    assert lives == {("rat", 200), ("rat", 300), ("demon", 150)}


def test_clearing_the_last_wave_wins_for_everybody():
    yard = defended(players=2)
    yard.fight_wave()
    assert yard.engine.outcome(yard.state) is None
    yard.fight_wave()
    outcome = yard.engine.outcome(yard.state)
    assert (outcome.winners, outcome.scores) == (("blue", "red"), {"blue": 2 * 300, "red": 2 * 300})
    assert yard.engine.to_act(yard.state) == ()


def test_an_undefended_castle_falls():
    yard = Yard()
    yard.fight_wave()
    outcome = yard.engine.outcome(yard.state)
    assert (outcome.winners, outcome.words) == ((), "The gates fell after 0 waves on Plain.")


def test_the_waves_loop_ever_stronger_and_the_victory_stands_when_the_gates_fall():
    yard = defended("very_hard")
    yard.fight_wave()
    yard.fight_wave()
    assert (yard.engine.outcome(yard.state), yard.view.wave.title) == (None, "Loop 2, wave 1")
    campaign = yard.engine.campaign(yard.state.options)
    rats = [campaign.preview(number).troops[0] for number in (1, 3, 5, 7)]
    assert [(each.life, each.batters) for each in rats] == [(200, 5), (600, 10), (1200, 15), (2400, 20)]
    assert yard.engine.resigned(yard.state, "blue").winners == ("blue",)
    while not yard.engine.outcome(yard.state):
        yard.fight_wave()
    assert (yard.state.gates, yard.engine.outcome(yard.state).winners) == (0, ("blue",))


def test_a_lone_player_may_give_up_but_in_company_the_computer_plays_on():
    alone, company = defended(), Yard(players=2)
    alone.fight_wave()
    outcome = alone.engine.resigned(alone.state, "blue")
    assert (outcome.winners, outcome.scores) == ((), {"blue": 2 * 200})
    assert company.engine.resigned(company.state, "blue") is None
    assert company.engine.abandoned(company.state).scores == {"blue": 0, "red": 0}


def test_any_player_may_pause_resume_and_set_the_speed():
    yard = Yard(players=2)
    with pytest.raises(Refusal, match="between waves"):
        yard.do(Pause())
    yard.go()
    yard.do(Pause())
    yard.do(SetSpeed(3), "red")
    yard.run(5)
    yard.do(Pause(paused=False), "red")
    yard.run(2)
    assert (yard.state.tick, yard.engine.speed(yard.state)) == (2, 3)


def test_suspending_pauses_a_wave_and_leaves_no_pause_waiting_between_waves():
    yard = Yard()
    yard.engine.suspend(yard.state)
    yard.go()
    assert yard.engine.running(yard.state)
    yard.engine.suspend(yard.state)
    assert yard.view.paused


def test_a_ping_is_passed_on_if_it_is_on_the_map():
    yard = Yard()
    assert yard.do(Ping((9, 6))).events == [Pinged(0, "blue", (9, 6))]
    with pytest.raises(Refusal, match="off the map"):
        yard.do(Ping((10, 6)))


@pytest.mark.parametrize("kind", CONTENT.enemies)
def test_a_wave_ends_by_itself_whatever_slows_and_holds_the_enemy(kind):
    yard = Yard()
    yard.build("sorceress", (1, 6))
    yard.build("trap", (1, 5))
    yard.build("boulder", (2, 5))
    enemy = yard.send(kind)
    enemy.life = enemy.full = 10**9
    yard.run(2000)
    assert (yard.state.phase, yard.state.gates) == (Phase.OVER, 0)
