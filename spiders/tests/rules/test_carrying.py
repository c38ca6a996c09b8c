from spiders.rules.actions import Drop, Grab, Trade, Walk
from spiders.rules.events import Dropped, Grabbed, Traded
from spiders.rules.hindrances import Hindrance
from spiders.tests.cast import Game, row

STORES = row("dag/ . /dag/axe/ . ")


def stores(people):
    return Game(STORES, people=people, spiders="egg 5")


def test_three_daggers_serve_the_whole_castle():
    game = stores("cook 1, maid 1, page 3, guard 3")
    left = []
    for who in ("cook", "maid", "page"):
        game.do(Grab(who))
        left.append(game.view.weapons["dagger"].left)
    assert left == [2, 1, 0]
    assert game.refused(Grab("guard")) == "Every one of those is being carried."


def test_a_weapon_dropped_anywhere_is_back_where_it_is_pictured():
    game = stores("cook 2 battle-axe, maid 2 battle-axe, page 4")
    game.do(Drop("cook"))
    assert game.refused(Grab("cook")) == "There is no weapon in this room."
    game.do(Grab("page"))
    assert game.view.weapons["battle-axe"].carriers == ["maid", "page"]


def test_grabbing_costs_no_move_but_needs_one():
    game = stores("cook 2, maid 2")
    game.do(Walk("maid", 4))
    game.do(Grab("maid"))
    assert game.people["maid"].moves == 1
    game.do(Walk("cook", 4))
    for deed in (Grab("cook"), Drop("cook"), Trade("cook", "maid")):
        assert game.refused(deed) == "The Cook has no moves left."


def test_a_grab_drops_what_was_carried():
    game = stores("cook 4 club")
    game.do(Grab("cook"))
    assert game.events == [Dropped("cook", "club"), Grabbed("cook", "battle-axe")]
    assert game.refused(Grab("cook")) == "They already carry one of those."


def test_a_trade_swaps_gives_or_takes_even_from_one_who_has_finished():
    game = stores("cook 2 club, maid 2 torch, page 2")
    game.people["maid"].moves = 0
    game.do(Trade("cook", "maid"))
    assert game.events == [Traded("cook", "maid", gave="club", took="torch")]
    game.do(Trade("cook", "page"))
    game.do(Trade("cook", "maid"))
    assert [each.weapon for each in game.people.values()] == ["club", None, "torch"]


def test_a_trade_needs_two_people_one_room_and_something_to_change_hands():
    game = stores("cook 2 club, maid 1, page 1")
    assert game.refused(Trade("cook", "maid")) == "A trade takes two people in the same room."
    assert game.refused(Trade("cook", "cook")) == "A trade takes two people in the same room."
    assert game.refused(Trade("maid", "page")) == "That trade would change nothing."
    assert game.refused(Drop("maid")) == "They have nothing to drop."


def test_the_rabbit_has_nothing_to_do_with_weapons():
    game = stores("rabbit 1, cook 1 club")
    for deed in (Grab("rabbit"), Trade("rabbit", "cook"), Trade("cook", "rabbit")):
        assert "cannot use weapons" in game.refused(deed)


def test_the_view_says_what_each_can_do_or_why_not():
    movers = stores("rabbit 1, cook 1 club, maid 1, page 2").view.moving.movers
    assert (movers["cook"].no_grab, movers["cook"].no_drop, movers["cook"].partners) == (None, None, ["maid"])
    assert movers["rabbit"].no_grab is movers["rabbit"].no_trade is Hindrance.WEAPONLESS
    page = movers["page"]
    assert (page.no_grab, page.no_drop, page.no_trade) == ("none-here", "empty-handed", "no-partner")
