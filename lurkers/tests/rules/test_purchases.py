import pytest

from lurkers.rules.host import governors
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import Buy, Item, SetPlanetCode, SetTax, StockTorpedoes
from lurkers.rules.model.planet import Tech
from lurkers.tests.cast import base, colony, galaxy_of, give, planet, refusal, state_of

PLENTY = {"money": 10_000, "supplies": 1000, "tri": 1000, "dur": 1000, "mol": 1000}


def spent(world):
    return Goods(clans=100, **PLENTY) - world.goods


@pytest.mark.parametrize(("item", "money"), [(Item.MINES, 40), (Item.FACTORIES, 30), (Item.POSTS, 100)])
def test_a_structure_costs_money_and_a_supply(item, money):
    give(state_of(world := colony(**PLENTY)), Buy(1, item, 10))

    assert (getattr(world, item), spent(world)) == (10, Goods(money=money, supplies=10))


@pytest.mark.parametrize(
    ("item", "clans", "limit"),
    [
        (Item.MINES, 200, 200),
        (Item.MINES, 300, 210),
        (Item.FACTORIES, 70, 70),
        (Item.FACTORIES, 106, 102),  # √6 is 2.45
        (Item.FACTORIES, 107, 103),  # √7 is 2.65
        (Item.POSTS, 2550, 100),
    ],
)
def test_past_a_threshold_structures_are_limited_by_the_root_of_the_clans(item, clans, limit):
    state = state_of(colony(clans=clans, **PLENTY))

    give(state, Buy(1, item, limit))

    assert refusal(state, Buy(1, item, 1)).endswith(f"their limit is {limit}.")


def test_a_supply_sells_for_a_credit():
    state = state_of(world := colony(supplies=30))

    give(state, Buy(1, Item.MONEY, 20))

    assert (world.goods.supplies, world.goods.money) == (10, 20)
    assert refusal(state, Buy(1, Item.MONEY, 11)) == "Planet 1 has not that many supplies to sell."


def test_supplies_are_sold_to_pay_for_structures_and_come_back_with_them():
    state = state_of(world := colony(supplies=35, money=5))
    assert refusal(state, Buy(1, Item.FACTORIES, 11)).endswith("supplies and money for 10 more of those.")

    give(state, Buy(1, Item.FACTORIES, 10))
    assert world.goods == Goods(clans=100)

    give(state, Buy(1, Item.FACTORIES, -4), Buy(1, Item.FACTORIES, -6))
    assert (world.goods, world.factories) == (Goods(clans=100, supplies=35, money=5), 0)


def test_a_base_is_paid_for_now_and_cannot_be_used_until_next_turn():
    state = state_of(world := colony(**PLENTY))

    give(state, Buy(1, Item.BASE, 1))

    assert spent(world) == Goods(money=900, tri=402, dur=120, mol=340)
    assert refusal(state, Buy(1, Item.BASE, 1)) == "A planet can have only one starbase."
    assert refusal(state, Buy(1, Item.DEFENCE, 1)) == "Planet 1 has no starbase until next turn."


def test_a_shortage_is_spelt_out():
    state = state_of(colony(money=880, supplies=20, tri=402, dur=100, mol=340))

    assert refusal(state, Buy(1, Item.BASE, 1)) == (
        "Planet 1 is short of 20 MC and 20 kt of Dur. Selling supplies would raise the money."
    )


def test_a_planet_with_a_base_cannot_buy_another():
    state = state_of(colony(base=base(), **PLENTY))

    assert refusal(state, Buy(1, Item.BASE, 1)) == "Planet 1 has a starbase already."


@pytest.mark.parametrize(
    ("item", "most", "price"),
    [
        (Item.DEFENCE, 200, Goods(money=2000, dur=200)),
        (Item.FIGHTERS, 60, Goods(money=6000, tri=180, mol=120)),
    ],
)
def test_a_base_buys_defence_and_fighters_up_to_a_limit(item, most, price):
    state = state_of(world := colony(base=base(), **PLENTY))

    give(state, Buy(1, item, most))

    assert (getattr(world.base, item), spent(world)) == (most, price)
    assert str(most) in refusal(state, Buy(1, item, 1))


@pytest.mark.parametrize(("level", "more", "money"), [(1, 1, 100), (4, 2, 400 + 500), (1, 9, 4500)])
def test_tech_costs_100_for_each_level_left_behind(level, more, money):
    give(state_of(world := colony(base=base(beams=level), **PLENTY)), Buy(1, Item.BEAM_TECH, more))

    assert (world.base.tech[Tech.BEAMS], spent(world)) == (level + more, Goods(money=money))


def test_tech_stops_at_10():
    state = state_of(colony(base=base(hulls=9), **PLENTY))

    assert refusal(state, Buy(1, Item.HULL_TECH, 2)) == "Tech goes no higher than 10."


def test_a_torpedo_costs_its_price_and_a_kiloton_of_each_metal_and_needs_the_tech():
    state = state_of(world := colony(base=base(tubes=5), **PLENTY))

    give(state, StockTorpedoes(1, 6, 10))

    assert (world.base.torpedoes, spent(world)) == ({6: 10}, Goods(money=130, tri=10, dur=10, mol=10))
    assert refusal(state, StockTorpedoes(1, 7, 1)) == "Those torpedoes need tube tech 6."


def test_tech_cannot_be_handed_back_while_torpedoes_bought_with_it_remain():
    state = state_of(world := colony(base=base(), **PLENTY))
    give(state, Buy(1, Item.TUBE_TECH, 4), StockTorpedoes(1, 6, 10))

    assert refusal(state, Buy(1, Item.TUBE_TECH, -1)).startswith("That tech is in use")

    give(state, StockTorpedoes(1, 6, -10), Buy(1, Item.TUBE_TECH, -4))
    assert (spent(world), world.base) == (Goods(), base())


@pytest.mark.parametrize("item", list(Item))
def test_what_was_bought_this_turn_can_be_handed_back_at_cost_and_no_more(item):
    world = colony(base=None if item is Item.BASE else base(2, 2, 2, 2, defence=5), mines=5, **PLENTY)
    state, before = state_of(world), world.copy()

    give(state, Buy(1, item, 1), Buy(1, item, -1))

    assert world == before
    assert refusal(state, Buy(1, item, -1)).endswith("Planet 1 has none of that.")


def test_nothing_can_be_handed_back_after_the_host_has_run():
    state = state_of(colony(**PLENTY))
    give(state, Buy(1, Item.MINES, 5))

    governors.govern(galaxy_of(state))

    assert refusal(state, Buy(1, Item.MINES, -1)).startswith("Only what was bought this turn")


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_strangers_planet_an_empty_one_and_none_at_all_are_refused_alike(number):
    state = state_of(colony(1, owner="blue", **PLENTY), planet(2, **PLENTY))

    for order in (Buy(number, Item.MINES, 1), SetTax(number, 5), SetPlanetCode(number, "abc")):
        assert refusal(state, order) == "That is not one of your planets."
