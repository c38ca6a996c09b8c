"""What a colony mines, makes and pays in a turn."""

import pytest

from lurkers.rules.host import economy
from lurkers.rules.model.goods import Goods
from lurkers.tests.cast import colony, galaxy_of, natives, planet, ship, told


def after_a_turn(world):
    economy.produce(galaxy_of(world))
    return world


def test_mines_move_each_mineral_from_the_ground_to_the_surface_by_its_density():
    world = after_a_turn(colony(mines=100, density=Goods(fuel=10, tri=40, dur=60, mol=100)))

    assert (world.goods.fuel, world.goods.tri, world.goods.dur, world.goods.mol) == (10, 40, 60, 100)
    assert world.ground == Goods(1000 - 10 + 1, 1000 - 40 + 2, 1000 - 60 + 3, 1000 - 100 + 5)


@pytest.mark.parametrize(
    ("owner", "mines", "density", "mined"),
    [
        ("red", 5, 50, 2),  # 2.5
        ("red", 7, 50, 4),  # 3.5
        ("rich", 100, 100, 70),
        ("rich", 15, 100, 10),  # 10.5
        ("rich", 5, 100, 4),  # 3.5
        ("hardy", 10, 45, 8),  # 4.5 is rounded before it is doubled
    ],
)
def test_mining_rounds_halves_to_even_before_and_after_the_races_factor(owner, mines, density, mined):
    assert after_a_turn(colony(owner=owner, mines=mines, density=Goods(tri=density))).goods.tri == mined


def test_reptilians_double_the_mining():
    assert after_a_turn(colony(mines=60, natives=natives("reptilian"))).goods.dur == 60


def test_no_more_is_mined_than_the_ground_holds():
    world = after_a_turn(colony(mines=100, ground=Goods(tri=7), natives=natives("reptilian")))

    assert (world.goods.tri, world.goods.mol, world.ground.tri) == (7, 0, 3)


def test_the_ground_regains_a_twentieth_of_the_density_even_where_nobody_mines():
    world = after_a_turn(planet(mines=50, factories=50, ground=Goods(), density=Goods(9, 10, 30, 100)))

    assert (world.ground, world.goods) == (Goods(0, 1, 2, 5), Goods())


def test_each_factory_makes_a_supply():
    assert after_a_turn(colony(factories=37, supplies=3)).goods.supplies == 40


@pytest.mark.parametrize(("clans", "supplies"), [(500, 10 + 100), (60, 10 + 60)])
def test_bovinoids_give_a_supply_for_each_hundred_clans_if_a_colonist_collects_it(clans, supplies):
    world = colony(clans=clans, factories=10, natives=natives("bovinoid", 10_099))

    assert after_a_turn(world).goods.supplies == supplies


@pytest.mark.parametrize(
    ("owner", "clans", "tax", "money"),
    [("red", 10_000, 5, 50), ("red", 2500, 1, 2), ("red", 3500, 1, 4), ("rich", 2500, 1, 4)],
)
def test_colonists_pay_a_thousandth_of_a_credit_for_each_point_of_tax(owner, clans, tax, money):
    assert after_a_turn(colony(owner=owner, clans=clans, tax=tax)).goods.money == money


@pytest.mark.parametrize(
    ("owner", "clans", "species", "government", "money"),
    [
        ("red", 500, "humanoid", 5, 50),  # 10,000 × 5 × 5 / 5000
        ("red", 500, "humanoid", 1, 10),
        ("red", 500, "humanoid", 9, 90),
        ("red", 30, "humanoid", 5, 30),  # a clan gathers one credit
        ("rich", 500, "humanoid", 5, 100),
        ("rich", 30, "humanoid", 5, 60),
        ("red", 500, "insectoid", 5, 100),
        ("red", 30, "insectoid", 5, 60),  # doubled after the limit
        ("red", 500, "amorphous", 5, 0),
    ],
)
def test_natives_pay_by_their_government_as_far_as_colonists_can_gather_it(
    owner, clans, species, government, money
):
    world = colony(owner=owner, clans=clans, natives=natives(species, 10_000, government, tax=5))

    assert after_a_turn(world).goods.money == money


@pytest.mark.parametrize("native_tax", [18, 20])  # 4860 and 5400, beside the colonists' 200
def test_a_planet_pays_at_most_5000_in_all(native_tax):
    world = colony(clans=20_000, tax=10, natives=natives(clans=150_000, government=9, tax=native_tax))

    assert after_a_turn(world).goods.money == 5000


@pytest.mark.parametrize(("happiness", "money"), [(38, 200), (37, 0)])
def test_colonists_pay_only_if_the_tax_leaves_their_happiness_at_31(happiness, money):
    world = colony(clans=10_000, tax=20, happiness=happiness)  # (1000 − 1600 − 100) / 100 is −7

    assert after_a_turn(world).goods.money == money


@pytest.mark.parametrize(("happiness", "money"), [(33, 100), (32, 0)])
def test_natives_pay_only_if_the_tax_leaves_their_happiness_at_31(happiness, money):
    world = colony(natives=natives(tax=10, happiness=happiness))  # (750 − 850 − 100) / 100 is −2

    assert after_a_turn(world).goods.money == money


def test_structures_beyond_the_limit_decay_by_one_a_turn_after_they_have_worked():
    world = after_a_turn(colony(clans=5, mines=20, factories=20, posts=5))

    assert (world.mines, world.factories, world.posts, world.goods.supplies) == (19, 19, 5, 20)


def test_the_structures_of_an_empty_planet_decay():
    world = after_a_turn(planet(mines=3, posts=1))

    assert (world.mines, world.factories, world.posts) == (2, 0, 0)


@pytest.mark.parametrize(
    ("hull", "temp", "then"), [("heats", 20, 22), ("heats", 49, 50), ("heats", 70, 70), ("cools", 70, 68)]
)
def test_each_terraformer_moves_the_climate_a_degree_toward_50(hull, temp, then):
    world = planet(temp=temp)

    economy.terraform(galaxy_of(world, ship(1, hull=hull), ship(2, hull=hull), ship(3, hull=hull, x=2001)))

    assert world.temp == then


def test_a_terraformer_says_when_its_work_is_done():
    galaxy = galaxy_of(planet(temp=51), ship(hull="cools"))

    economy.terraform(galaxy)

    assert told(galaxy.state) == ["Ship 1 has brought Planet 1 to 50°, and can do no more there."]
