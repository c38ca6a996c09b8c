import pytest

from portal.kit.dice import Dice
from portal.kit.refusal import Refusal
from spiders.rules.actions import Aim, Done, Grab, Grow, Walk
from spiders.rules.entries import Kind
from spiders.rules.events import PhaseBegan
from spiders.rules.state import Attack
from spiders.tests.cast import Game, row


def test_a_turn_has_five_phases():
    game = Game(people="cook 1", spiders="baby 1")
    seen = []
    for action in (Done(), Done(), Grow(Kind.BABY), Done(), Done()):
        game.do(action)
        seen.append((game.state.turn, game.state.phase, *game.engine.to_act(game.state)))
    assert seen == [
        (2, "person-attack", "people"),
        (2, "spider-grow", "spiders"),
        (2, "spider-move", "spiders"),
        (2, "spider-attack", "spiders"),
        (3, "person-move", "people"),
    ]


def test_a_phase_with_nothing_to_do_passes_by_itself():
    game = Game(people="cook 1", spiders="egg 6", caps={"baby": 0})
    game.do(Done())
    assert [each.skipped for each in game.told(PhaseBegan)] == [True, True, True, True, False]
    assert (game.state.turn, game.people["cook"].moves) == (3, 2)


def test_an_action_belongs_to_its_phase_and_its_seat():
    game = Game(people="cook 1", spiders="adult 1", phase="person-attack")
    sentence = "That cannot be done in the person attack phase. Set attacks, or press Done."
    assert game.refused(Walk("cook", 2)) == game.refused(Grow(Kind.ADULT)) == sentence
    with pytest.raises(Refusal, match="not your turn"):
        game.engine.act(game.state, "spiders", Done(), Dice.seeded(1))
    assert "spider move phase" in Game(people="cook 1", spiders="adult 1", phase="spider-move").refused(
        Grab("s1")
    )


def test_the_people_win_by_killing_the_last_spider():
    game = Game(people="cook 1, maid 2", spiders="egg 1", phase="person-attack")
    game.do(Aim({"cook": Attack("s1")}))
    game.do(Done(), 2, 2)
    outcome = game.engine.outcome(game.state)
    assert outcome.scores == {"people": 10 * (20 + 28 + 2), "spiders": 0}
    assert outcome.words == "The last spider dies on turn 2. 2 of 6 lived to see it."
    assert game.refused(Done()) == "The game is over."


def test_the_spiders_win_by_devouring_the_last_person():
    game = Game(people="maid 1", spiders="baby 1", phase="spider-attack")
    game.do(Aim({"s1": Attack("maid")}))
    game.do(Done(), 3, 3)
    outcome = game.engine.outcome(game.state)
    assert (outcome.winners, outcome.scores) == (("spiders",), {"people": 0, "spiders": 25 * (20 + 2 * 28)})


def test_resigning_gives_the_other_side_the_win():
    game = Game(people="maid 1", spiders="baby 1")
    assert game.engine.resigned(game.state, "people").winners == ("spiders",)
    assert game.engine.resigned(game.state, "spiders").scores == {"people": 200, "spiders": 0}


def test_sides_that_cannot_get_at_each_other_draw():
    game = Game(row(" . | . "), people="knight 1", spiders="adult 2")
    while game.engine.to_act(game.state):
        for action in game.hint():
            game.do(action)
    outcome = game.engine.outcome(game.state)
    assert (outcome.drawn, outcome.winners, game.state.turn) == (True, (), 11)


def test_a_death_puts_off_the_draw_but_not_past_the_last_turn():
    game = Game(people="cook 1", spiders="egg 1, egg 6", phase="person-attack")
    game.state.turn = 10
    assert game.view.draw_in == 1
    game.do(Aim({"cook": Attack("s1")}))
    game.do(Done(), 2, 2)
    assert game.view.draw_in == 11
    game.state.turn = game.state.last_death = 61
    assert game.engine.outcome(game.state).words.startswith("60 turns have passed")
