import pytest

from lurkers.rules.host import landings
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.planet import Governor
from lurkers.tests.cast import base, colony, design, galaxy_of, natives, planet, ship, told


def landed(*things, **keywords):
    landings.drop_cargo(galaxy := galaxy_of(*things, **keywords))
    return galaxy.state


def lander(number=1, owner="red", **goods):
    return ship(number, owner, drop=Goods(**goods))


def test_clans_settle_an_empty_planet_and_keep_what_they_find():
    state = landed(world := planet(tri=5, mines=3), settler := lander(clans=40, supplies=10, money=90))

    assert (world.owner, world.mines, settler.drop) == ("red", 3, None)
    assert world.goods == Goods(tri=5, clans=40, supplies=10, money=90)
    assert told(state) == ["We have founded a colony on Planet 1, with 40 clans."]


def test_cargo_without_clans_claims_nothing():
    landed(world := planet(), lander(supplies=10))

    assert (world.owner, world.goods.supplies) == (None, 10)


@pytest.mark.parametrize(
    ("attacker", "clans", "defender", "posts", "owner", "left"),
    [  # against 100 clans
        ("red", 130, "blue", 0, "red", 30),
        ("red", 70, "blue", 0, "blue", 30),
        ("red", 100, "blue", 0, None, 0),
        ("red", 130, "blue", 20, "blue", 35),  # (200 − 130) / 2
        ("red", 100, "blue", 10, "blue", 33),  # (150 − 100) / 1.5
        ("hardy", 10, "blue", 0, "hardy", 6),  # (300 − 100) / 30
        ("raider", 10, "blue", 0, "raider", 3),  # (150 − 100) / 15
        ("red", 400, "hardy", 0, "hardy", 60),  # (1000 − 400) / 10
        ("red", 400, "raider", 20, "raider", 33),  # (600 − 400) / 6
        ("hardy", 4, "blue", 0, None, 0),  # 20 is less than one clan's 30
    ],
)
def test_the_stronger_side_keeps_the_difference(attacker, clans, defender, posts, owner, left):
    landed(world := colony(owner=defender, posts=posts), lander(owner=attacker, clans=clans))

    assert (world.owner, world.goods.clans) == (owner, left)


def test_structures_and_the_base_pass_intact_and_the_old_orders_lapse():
    yard = base(hulls=7, defence=30, fighters=9, keel=design())
    world = colony(owner="blue", mines=9, factories=8, posts=20, money=50, base=yard, tax=30, code="abc")
    world.natives, world.governor = natives(tax=9), Governor(posts=50)

    landed(world, lander(clans=250))

    assert (world.owner, world.mines, world.factories, world.posts) == ("red", 9, 8, 20)
    assert (world.base, world.goods.money) == (base(hulls=7, defence=30, fighters=9), 50)
    assert (world.tax, world.natives.tax, world.code, world.governor) == (0, 0, "000", Governor())


def test_when_nobody_survives_the_base_is_lost():
    state = landed(world := colony(owner="blue", base=base()), lander(clans=100))

    assert (world.owner, world.base) == (None, None)
    assert told(state, "blue") == [
        "The Reds stormed Planet 1 with 100 clans. Nobody on either side survived."
    ]


def test_ships_land_one_by_one_in_the_order_of_their_ids():
    """Green settles, the first red ship leaves it 10, the second wins with 15, and the third joins those."""
    ships = lander(1, "green", clans=50), lander(2, clans=40), lander(3, clans=25), lander(4, clans=5)

    landed(world := planet(), *ships)

    assert (world.owner, world.goods.clans) == ("red", 20)


def test_an_allys_clans_join_the_colonists():
    state = landed(world := colony(owner="blue"), lander(clans=500, tri=5), allies=("red", "blue"))

    assert (world.owner, world.goods.clans) == ("blue", 600)
    assert told(state, "blue") == ["The Reds have left 500 clans and 5 kt of Tri on Planet 1."]


def test_a_beaten_invader_is_not_told_how_many_defenders_are_left():
    state = landed(colony(owner="blue"), lander(clans=30))

    assert told(state) == ["We stormed Planet 1 with 30 clans. None survived."]
    assert told(state, "blue")[0].endswith("We beat them, and have 70 clans left.")


def test_a_ship_that_is_no_longer_in_orbit_keeps_its_load():
    landed(planet(x=2100), thrown := lander(clans=30))

    assert (thrown.goods.clans, thrown.drop) == (30, None)
