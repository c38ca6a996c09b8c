import pytest

from dungeon.rules.actions import (
    Buy,
    Deposit,
    Enter,
    Explore,
    Gossip,
    Leave,
    Rest,
    Search,
    Sell,
    Unequip,
    Withdraw,
)
from dungeon.rules.events import RumourProved
from dungeon.rules.grid import Side
from dungeon.tests.rules.scenes import at_the_edge, content_with, hall, town


def test_the_merchants_stock_is_the_copy_limit_less_what_is_carried():
    game = town(items=["key"])
    assert game.view.town.stock["key"] == 1
    assert (game.do(Buy("key")).hero.coins, game.undoable) == (17, True)
    assert game.refusal(Buy("key")) == "The merchant has none left."


def test_the_merchant_sells_only_his_stock_and_only_for_its_price():
    assert town().refusal(Buy("ore")) == "The merchant does not sell that."
    assert town(coins=9).refusal(Buy("sword")) == "That costs 10, and you have 9."


def test_a_purchase_cannot_be_sold_back_on_the_same_visit():
    game = town(quests=["cull"]).do(Buy("key"))
    assert "this visit" in game.refusal(Sell("key"))
    assert game.do(Enter()).do(Leave()).do(Sell("key")).hero.coins == 20 - 3 + 1


def test_an_older_copy_of_a_purchase_can_be_sold():
    game = town(items=["key"]).do(Buy("key")).do(Sell("key"))
    assert "this visit" in game.refusal(Sell("key"))


def test_an_item_is_unequipped_before_it_is_sold():
    game = town(items=["sword"])
    assert game.refusal(Sell("sword")) == "Unequip it first."
    assert game.do(Unequip("sword")).do(Sell("sword")).hero.coins == 24


def test_coming_home_restores_nothing_and_the_inn_restores_starting_values():
    game = hall(".@", life=2, torch=1).do(Leave())
    assert (game.hero.life, game.hero.torch) == (2, 1)
    game.do(Rest())
    assert (game.hero.life, game.hero.torch, game.hero.coins) == (6, 3, 17)
    assert "you have those" in game.refusal(Rest())


def test_the_inn_takes_nothing_away():
    assert town(life=8, torch=0).do(Rest()).hero.life == 8


def test_a_penniless_hero_can_still_rest():
    game = town(life=1, torch=0, coins=0).do(Rest())
    assert (game.hero.life, game.hero.torch) == (6, 3)


def test_coins_go_in_and_out_of_the_stash():
    game = town().do(Deposit(15)).do(Withdraw(4))
    assert (game.hero.coins, game.state.stash) == (9, 11)
    assert game.refusal(Deposit(10)) == "Your purse holds only 9."
    assert game.refusal(Withdraw(12)) == "The stash holds only 11."


def test_the_town_is_paid_from_the_purse_and_then_the_stash():
    game = town().do(Deposit(16)).do(Buy("sword"))
    assert (game.hero.coins, game.state.stash) == (0, 10)


@pytest.mark.parametrize("action", [Buy("key"), Rest(), Deposit(1)])
def test_the_town_is_out_of_reach_below(action):
    assert hall(".@").refusal(action) == "You cannot do that now."


def test_a_new_expedition_reshuffles_all_but_what_is_carried():
    game = hall(".@c", items=["sword", "axe"])
    game.do(Search(game["c"]), 6).do(Leave()).do(Enter())
    mine = game.mine
    assert (len(mine.halls), len(mine.tiles), mine.floor, mine.spent) == (1, 4, [], [])
    assert (mine.loot.pile.count("ore"), mine.loot.pile.count("sword")) == (3, 1)
    assert mine.chests.pile == ["oak", "silver", "silver"]


def test_there_is_one_rumour_to_a_visit_and_it_lasts_one_expedition():
    game = town(quests=["cull"]).do(Gossip(), picks=["threads"])
    assert (game.view.hero.rumour, game.hero.coins, game.undoable) == ("threads", 18, False)
    assert "no more talk" in game.refusal(Gossip())
    assert game.do(Enter()).do(Leave()).hero.rumour is None


def test_a_rumour_of_a_hall_comes_true():
    game = at_the_edge(rumour="smoke").do(Explore(Side.EAST))
    assert (game.view.mine.drawn.tile, game.told(RumourProved)) == ("camp", [RumourProved("smoke")])


def test_a_rumour_of_a_boss_comes_true():
    assert at_the_edge(rumour="threads", torch=1).explore("crossing").mine.bosses == ["queen"]


def test_a_rumour_of_a_find_comes_true():
    game = hall(".@c", rumour="digging")
    assert game.do(Search(game["c"]), 6).mine.floor[0].item == "spade"


def test_nobody_tells_a_rumour_that_cannot_come_true():
    content = content_with(bosses={"queen": {"appears": "hard"}})
    del content.rumours["smoke"]
    assert "no more talk" in town(content=content, items=["spade"]).refusal(Gossip())
