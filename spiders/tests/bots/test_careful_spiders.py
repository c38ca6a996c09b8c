from spiders.rules.actions import Aim, Done, Grow, Walk
from spiders.rules.state import Attack
from spiders.tests.cast import Game


def test_they_grow_what_gains_most():
    game = Game(people="cook 6", spiders="egg 1, baby 1, baby 1, baby 1", phase="spider-grow")
    assert game.hint() == [Grow("baby")]
    game = Game(people="cook 6", spiders="egg 1, egg 1, egg 1, egg 1, baby 1", phase="spider-grow")
    assert game.hint() == [Grow("egg")]


def test_they_hunt_the_weak():
    game = Game(people="knight 2, maid 5", spiders="adult 3", phase="spider-move")
    assert game.hint() == [Walk("s1", 5), Done()]
    game = Game(people="guard 1, maid 1", spiders="baby 1", phase="spider-attack")
    assert game.hint() == [Aim({"s1": Attack("maid")}), Done()]


def test_they_avoid_a_fire_only_if_it_is_known_to_hurt():
    def plan(known):
        return Game(people="maid 2", spiders="adult 1", fires=[2], known=known, phase="spider-move").hint()

    assert plan({"bonfire": "five-dice"}) == [Done()]
    assert plan({"bonfire": "nothing"}) == plan({}) == [Walk("s1", 2), Done()]


def test_they_brave_it_rather_than_draw():
    game = Game(
        people="maid 2", spiders="adult 1", fires=[2], known={"bonfire": "five-dice"}, phase="spider-move"
    )
    game.state.turn = 8
    assert game.hint() == [Walk("s1", 2), Done()]
