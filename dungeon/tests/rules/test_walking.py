import pytest

from dungeon.rules.actions import Attack, EndTurn, Explore, Leave, Run, Search, Use, Walk
from dungeon.rules.events import TurnBegan, Walked
from dungeon.rules.grid import Side
from dungeon.rules.table import Phase
from dungeon.tests.rules.scenes import GATE, at_the_edge, hall


def test_the_legal_next_steps_are_the_neighbouring_floor_squares():
    game = hall("""
        #.1#
        .2@c
        #.##""")
    steps = {offer.side: offer.at for offer in game.view.offers if isinstance(offer.action, Walk)}
    assert steps == {Side.NORTH: game["1"], Side.WEST: game["2"]}


@pytest.mark.parametrize("mark", "#O~cb$*+")
def test_only_floor_can_be_walked_on(mark):
    assert hall(f".@{mark}").refusal(Walk((13, 3))) == "There is no clear way there."


def test_a_hunted_hero_has_only_this_turns_movement():
    game = hall(".@...45..g")
    assert game.refusal(Walk(game["5"])) == "That is too far for this turn."
    assert max(each.steps for each in game.view.mine.reach) == 4
    assert game.walk("4").view.mine.moves == 0


def test_movement_may_be_split_around_other_actions():
    game = hall("""
        ###c
        .@.1.2...g
        ####""")
    game.walk("1").do(Search(game["c"]), 1).walk("2")
    assert (game.mine.at, game.view.mine.moves) == (game["2"], 0)


def test_running_adds_two_squares_and_spends_no_torch():
    game = hall(".@.....6.g").do(Run()).walk("6")
    assert (game.view.mine.moves, game.hero.torch) == (0, 3)


def test_running_needs_a_torch():
    assert hall(".@", torch=0).refusal(Run()) == "You need a torch to run."


def test_a_runner_can_do_nothing_else_but_need_not_fight():
    game = hall(".@.1g", items=["potion"]).do(Run()).walk("1")
    for action in (Attack(1), Use("potion")):
        assert game.refusal(action) == "A runner can do nothing else this turn."
    assert game.do(EndTurn()).view.phase is Phase.ENEMIES


def test_a_runner_can_neither_search_nor_explore():
    game = hall(".@c").do(Run())
    assert "runner" in game.refusal(Search(game["c"]))
    assert "runner" in at_the_edge().do(Run()).refusal(Explore(Side.EAST))


def test_it_is_too_late_to_run_after_another_action_but_not_after_walking():
    game = hall(".@c")
    assert "acted" in game.do(Search(game["c"]), 1).refusal(Run())
    assert hall(".@1").walk("1").do(Run()).view.mine.moves == 4 + 2 - 1


def test_an_adjacent_enemy_must_be_fought_or_fled():
    game = hall("""
        ##c
        .1@g
        ###""")
    for action in (Walk(game["1"]), Run(), Search(game["c"]), EndTurn()):
        assert game.refusal(action) == "An adjacent enemy must be fought or fled."


def test_a_walk_cannot_pass_an_enemy():
    game = hall("""
        ###g#
        .@.12
        #####""")
    assert game.refusal(Walk(game["2"])) == "There is no clear way there."
    assert game.walk("1").view.mine.held


def test_a_walk_goes_round_a_trap():
    game = hall("""
        #...
        .@^1
        ####""").walk("1")
    assert game.told(Walked) == [Walked([(12, 3), (12, 2), (13, 2), (14, 2), (14, 3)])]
    assert game.hero.life == 6


def test_with_no_enemy_about_a_walk_runs_on_across_turns_and_can_be_undone():
    game = at_the_edge().do(Walk(GATE))
    assert [len(walked.path) - 1 for walked in game.told(Walked)] == [4, 4, 2]
    assert [began.turn for began in game.told(TurnBegan)] == [2, 3]
    assert (game.view.mine.moves, game.undoable) == (2, True)


def test_a_long_walk_stops_when_poison_bites():
    game = hall(".@.......1", poison=2).walk("1")
    assert (game.mine.at, game.hero.life, game.undoable) == ((16, 3), 5, False)


def test_a_long_walk_never_runs_on_into_death():
    game = hall(".@.......1", poison=1, life=1)
    assert game.refusal(Walk(game["1"])) == "That is too far for this turn."
    assert game.offer(EndTurn()).warning == "Poison will kill you."


def test_a_hunted_hero_must_reach_a_gate_to_leave():
    game = hall("""
        #####G
        #####.
        #####.
        .g...@.....
        #
        #
        #""")
    assert "Reach a gate" in game.refusal(Leave())
    assert game.walk("G").do(Leave()).view.phase is Phase.TOWN


def test_an_enemy_holds_a_hero_even_at_the_gate():
    game = hall(".g.@")
    game.mine.at, game.mine.foes[0].at = GATE, (1, 3)
    assert "fought or fled" in game.refusal(Leave())


def test_once_no_enemy_remains_the_hero_may_return_at_once():
    assert hall(".@g").do(Attack(1), 6, 1).do(Leave()).view.phase is Phase.TOWN


def test_an_enemy_locked_away_does_not_delay_the_return():
    assert hall(".@+g").do(Leave()).view.phase is Phase.TOWN


def test_the_view_tells_where_to_stand_to_use_a_thing():
    game = hall(".@..1c")
    crate = game.view.mine.fixtures[-1]
    assert (crate.squares, crate.approach, crate.steps) == ((game["c"],), game["1"], 3)


def test_a_hunted_hero_is_shown_the_way_beyond_this_turn():
    mine = hall(".@.......g").view.mine
    east = [[each.steps for each in squares if each.x > mine.at[0]] for squares in (mine.reach, mine.afar)]
    assert east == [[1, 2, 3, 4], [5, 6, 7]]
