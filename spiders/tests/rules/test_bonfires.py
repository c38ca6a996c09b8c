from spiders.rules.actions import Done, Fire, Walk
from spiders.rules.events import Blow, Revealed, Targeted
from spiders.tests.cast import Game, row


def test_building_takes_the_whole_move_and_so_does_removing():
    game = Game(people="cook 1, maid 1", spiders="egg 6")
    game.do(Fire("cook"))
    assert (game.state.fires, game.people["cook"].moves) == ([1], 0)
    game.do(Fire("maid"))
    assert (game.state.fires, game.people["maid"].moves) == ([], 0)


def test_nobody_tends_a_fire_after_walking():
    game = Game(people="maid 1", spiders="egg 6")
    game.do(Walk("maid", 2))
    assert "already walked" in game.refused(Fire("maid"))


def test_there_can_be_only_two():
    game = Game(people="cook 1, maid 3", spiders="egg 6", fires=[1, 2])
    assert "Remove one first" in game.refused(Fire("maid"))
    game.do(Fire("cook"))
    game.do(Fire("maid"))
    assert game.state.fires == [2, 3]


def test_a_bonfire_needs_a_place_on_the_floor_and_takes_it():
    game = Game(row("two/two/ . "), people="cook 1, page 1, maid 2", spiders="egg 3")
    assert game.refused(Fire("cook")) == "The room is too full for a bonfire."
    game.do(Fire("maid"))
    assert game.view.full == [1, 2]


def test_the_rabbit_cannot_build_one():
    assert "cannot use weapons" in Game(people="rabbit 1", spiders="egg 6").refused(Fire("rabbit"))


def test_a_spider_that_enters_is_stopped_and_struck_at_once():
    game = Game(people="cook 6", spiders="adult 1", fires=[2], phase="spider-move")
    applied = game.do(Walk("s1", 2), picks=["shrink"])
    assert game.told(Targeted)[0].blows == (Blow(None, "bonfire"),)
    assert game.told(Revealed) == [Revealed("bonfire", "shrink")]
    assert (game.brood, game.spiders["s1"].moves, applied.undoable) == ("baby 2", 0, False)


def test_a_bonfire_can_win_the_game():
    known = {"bonfire": "three-dice"}
    game = Game(people="cook 6", spiders="baby 1", fires=[2], known=known, phase="spider-move")
    game.do(Walk("s1", 2), 1, 2, 4)
    assert game.engine.outcome(game.state).winners == ("people",)


def test_it_does_nothing_to_spiders_that_stay_in_it_or_leave_it():
    game = Game(people="cook 6", spiders="adult 2, adult 2", fires=[2], phase="spider-move")
    game.do(Walk("s1", 4))
    game.do(Done())
    assert (game.brood, game.state.effects) == ("adult 4, adult 2", {})
