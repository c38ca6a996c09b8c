from spiders.rules.actions import Done, Halt, March, Send, Walk
from spiders.rules.events import Moved, OrderEnd, OrderEnded
from spiders.rules.state import Phase
from spiders.tests.cast import Game, row

# 1 2 3
# 4 5 6
RING = """
    +---+---+---+
    | . /two/ . |
    +-/-+-/-+-/-+
    | . / . / . |
    +---+---+---+
"""
LONG = row(" . / . / . / . / . / . / . / . / . ")


def next_move(game):
    """Nobody else does anything until the people move again."""
    game.state.phase = Phase.SPIDER_ATTACK
    game.do(Done())


def test_each_room_costs_a_move():
    game = Game(people="maid 1", spiders="egg 6")
    assert game.do(Walk("maid", 3)).undoable
    assert game.events == [Moved("maid", (1, 2, 3), moves=1)]
    assert game.refused(Walk("maid", 5)) == "The Maid cannot reach room 5 this turn."
    game.do(Walk("maid", 4))
    assert game.refused(Walk("maid", 3)) == "The Maid has no moves left."


def test_a_wall_stops_a_move():
    game = Game(row(" . | . "), people="maid 1", spiders="egg 2")
    assert "cannot reach" in game.refused(Walk("maid", 2))


def test_a_full_room_is_neither_entered_nor_crossed():
    game = Game(row(" . /two/ . "), people="maid 1, cook 2", spiders="egg 2")
    assert game.refused(Walk("maid", 2)) == "Room 2 is full."
    assert "cannot reach" in game.refused(Walk("maid", 3))


def test_spiders_do_not_bar_a_room_that_has_space():
    game = Game(people="maid 1", spiders="adult 2")
    game.do(Walk("maid", 3))
    assert game.people["maid"].room == 3


def test_a_bonfire_ends_a_move():
    game = Game(people="rabbit 1", spiders="egg 6", fires=[2])
    assert "cannot reach" in game.refused(Walk("rabbit", 3))
    game.do(Walk("rabbit", 2))
    assert game.people["rabbit"].moves == 0


def test_a_walk_goes_round_a_bonfire():
    game = Game(RING, people="rabbit 1", spiders="egg 6", fires=[2])
    game.do(Walk("rabbit", 3))
    assert game.events == [Moved("rabbit", (1, 4, 5, 6, 3), moves=0)]


def test_adults_move_two_babies_one_and_the_rest_not_at_all():
    game = Game(people="maid 6", spiders="adult 1, baby 1, web 1, egg 1", phase="spider-move")
    moving = game.view.moving
    assert {who: moving.reaches[each.reach] for who, each in moving.movers.items()} == {
        "s1": {2: 1, 3: 0},
        "s2": {2: 0},
    }
    assert game.refused(Walk("s4", 2)) == "That egg has no moves left."


def test_a_seat_moves_only_its_own_to_rooms_that_exist():
    game = Game(people="maid 1", spiders="adult 2")
    assert game.refused(Walk("s1", 3)) == "That is not one of the living people."
    assert game.refused(Walk("maid", 7)) == "The rooms are numbered from 1 to 6."
    assert game.refused(Walk("maid", 1)) == "The Maid is already there."
    assert game.refused(Send(("maid", "cook"), 3)) == "That is not one of the living people."


def test_a_whole_room_goes_as_far_as_each_can():
    game = Game(people="cook 1, maid 1, rabbit 1", spiders="egg 6")
    game.do(Send(("cook", "maid", "rabbit"), 5))
    assert [each.room for each in game.people.values()] == [3, 4, 5]
    assert game.state.orders == {}


def test_those_who_do_not_fit_wait_outside():
    game = Game(row(" . / . /two/ . "), people="cook 1, maid 1, page 1", spiders="egg 4")
    game.do(Send(("cook", "maid", "page"), 3))
    assert [each.room for each in game.people.values()] == [3, 3, 2]
    assert game.refused(Send(("page",), 3)) == "None of them can get any nearer to room 3 this turn."


def test_a_standing_order_is_carried_out_at_done_until_it_arrives():
    game = Game(LONG, people="cook 1", spiders="egg 9")
    game.do(Send(("cook",), 6, standing=True))
    rooms = [game.people["cook"].room]
    for _ in range(2):
        next_move(game)
        game.do(Done())
        rooms.append(game.people["cook"].room)
    assert rooms == [3, 5, 6]
    assert game.told(OrderEnded) == [OrderEnded("people", "cook", OrderEnd.ARRIVED)]


def test_marching_early_can_be_undone():
    game = Game(LONG, people="cook 1", spiders="egg 9")
    assert game.refused(March()) == "Nobody with a standing order has moves left."
    game.state.orders["cook"] = 8
    assert game.do(March()).undoable
    assert (game.people["cook"].room, game.state.orders) == (3, {"cook": 8})


def test_an_order_ends_on_meeting_spiders():
    game = Game(LONG, people="maid 1", spiders="baby 3")
    game.do(Send(("maid",), 9, standing=True))
    assert (game.people["maid"].room, game.state.orders) == (3, {})
    assert game.told(OrderEnded)[0].why is OrderEnd.MET_ENEMY


def test_whoever_the_spiders_have_reached_stays_to_fight():
    game = Game(LONG, people="maid 1", spiders="baby 1")
    game.state.orders["maid"] = 9
    game.do(Done())
    assert (game.people["maid"].room, game.state.orders) == (1, {})


def test_a_long_journey_avoids_a_bonfire():
    game = Game(RING, people="cook 1", spiders="egg 3", fires=[2])
    game.do(Send(("cook",), 3))
    assert game.events == [Moved("cook", (1, 4, 5), moves=0)]


def test_an_order_is_cancelled_by_a_halt_or_a_walk():
    game = Game(LONG, people="cook 2, maid 2", spiders="egg 9")
    game.state.orders = {"cook": 8, "maid": 8}
    game.do(Halt(("cook",)))
    game.do(Walk("maid", 1))
    assert game.state.orders == {}
    assert game.refused(Halt(("cook",))) == "There is no standing order to cancel."


def test_spiders_take_orders_too():
    game = Game(LONG, people="maid 9", spiders="adult 1, baby 1, egg 1", phase="spider-move")
    game.do(Send(("s1", "s2", "s3"), 8, standing=True))
    assert (game.brood, game.state.orders) == ("adult 3, baby 2, egg 1", {"s1": 8, "s2": 8})
