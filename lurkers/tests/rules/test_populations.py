"""Happiness, unrest and growth. At 50° the climate's factor is 1, to six places."""

import pytest

from lurkers.rules.host import economy
from lurkers.tests.cast import base, colony, galaxy_of, natives, told


def after_a_turn(world):
    economy.produce(galaxy_of(world))
    return world


@pytest.mark.parametrize(
    ("owner", "tax", "temp", "change"),
    [  # 10,000 clans cost 100, and 90 buildings 30
        ("red", 0, 50, 8),  # 870
        ("red", 0, 20, 7),  # 780
        ("red", 11, 50, 0),  # −10
        ("red", 20, 50, -7),  # −730
        ("desert", 0, 100, 8),
        ("desert", 0, 50, 7),  # 720
    ],
)
def test_colonists_mind_tax_crowds_buildings_and_climate(owner, tax, temp, change):
    world = colony(owner=owner, clans=10_000, tax=tax, temp=temp, mines=40, factories=50, happiness=80)

    assert after_a_turn(world).happiness == 80 + change


@pytest.mark.parametrize(
    ("species", "government", "tax", "factories", "change"),
    [  # 10,000 clans cost 100
        ("humanoid", 5, 0, 0, 6),  # 650
        ("humanoid", 9, 0, 0, 8),  # 850
        ("humanoid", 5, 0, 101, 6),  # 600
        ("humanoid", 5, 0, 102, 5),  # 599
        ("humanoid", 5, 11, 0, -2),  # −285
        ("avian", 5, 11, 0, 8),
    ],
)
def test_natives_mind_tax_crowds_and_buildings(species, government, tax, factories, change):
    world = colony(clans=200, factories=factories, natives=natives(species, 10_000, government, tax=tax))

    assert after_a_turn(world).natives.happiness == 80 + change


def test_happiness_stops_at_100_and_at_minus_300():
    world = colony(clans=1000, happiness=99, natives=natives(happiness=-299, government=1))
    world.factories = 2000  # (550 − 100 − 1000) / 100 is −5, and the colonists' (1000 − 32 − 666) / 100 is 3

    after_a_turn(world)

    assert (world.happiness, world.natives.happiness) == (100, -300)


@pytest.mark.parametrize(("happiness", "tax"), [(29, 0), (30, 20)])
def test_tax_lapses_below_30(happiness, tax):
    world = colony(clans=10_000, tax=20, happiness=happiness, natives=natives(tax=20, happiness=happiness))

    after_a_turn(world)

    assert (world.tax, world.natives.tax) == (tax, tax)


@pytest.mark.parametrize(
    ("colonists", "others", "left"),
    [(31, 35, (50, 50)), (30, 35, (40, 42)), (31, 33, (45, 47)), (30, 33, (35, 39))],  # they gain 9 and 6
)
def test_below_40_each_people_wrecks_mines_and_factories(colonists, others, left):
    world = after_a_turn(
        colony(mines=50, factories=50, happiness=colonists, natives=natives(happiness=others))
    )

    assert (world.mines, world.factories) == left


def test_a_riot_is_urgent_news_and_wrecks_only_what_there_is():
    galaxy = galaxy_of(colony(mines=1, factories=20, happiness=10))

    economy.produce(galaxy)

    assert told(galaxy.state) == [
        "The colonists of Planet 1 are rioting, and have wrecked 1 mine and 8 factories."
    ]
    assert galaxy.state.empires["red"].reports[0].is_urgent


@pytest.mark.parametrize(("happiness", "left"), [(-10, (600, 6900)), (-9, (1000, 10_000))])  # it gains 9
def test_below_0_each_people_loses_30_percent_and_100_clans(happiness, left):
    world = after_a_turn(colony(clans=1000, happiness=happiness, natives=natives(happiness=50)))

    assert (world.goods.clans, world.natives.clans) == left


@pytest.mark.parametrize(
    ("owner", "clans", "temp", "tax", "then"),
    [
        ("red", 1000, 50, 0, 1050),
        ("red", 1000, 50, 5, 1025),
        ("red", 1000, 20, 0, 1029),  # the sine of 2.512 is 0.58882
        ("red", 70_000, 20, 0, 58_882),
        ("red", 66_000, 50, 0, 69_300),
        ("red", 70_000, 50, 0, 71_750),  # half of 3500
        ("red", 99_000, 50, 0, 100_000),
        ("red", 1000, 14, 0, 900 + 30),
        ("red", 1000, 85, 0, 900 + 30),
        ("red", 1000, 15, 0, 1023),  # the sine of 2.669 is 0.4552
        ("red", 100, 10, 0, 100),  # under the ceiling of 90 + 22
        ("red", 60, 100, 0, 54),
        ("heatproof", 60, 100, 0, 60),
        ("heatproof", 1000, 100, 0, 900),
        ("desert", 1000, 100, 0, 1050),
        ("desert", 1000, 40, 5, 1010),
        ("desert", 1000, 10, 0, 1000),
        ("desert", 20_000, 10, 0, 10_000),
        ("arctic", 50_000, 0, 0, 50_000),
        ("arctic", 95_000, 0, 0, 90_000),
        ("arctic", 80_000, 15, 0, 80_910),  # half of 1821, to the even
    ],
)
def test_colonists_grow_by_climate_and_tax_up_to_a_ceiling(owner, clans, temp, tax, then):
    assert after_a_turn(colony(owner=owner, clans=clans, temp=temp, tax=tax)).goods.clans == then


@pytest.mark.parametrize(
    ("species", "clans", "temp", "tax", "then"),
    [
        ("humanoid", 10_000, 50, 0, 10_400),
        ("humanoid", 10_000, 50, 5, 10_200),
        ("humanoid", 149_999, 50, 0, 152_999),  # half of 6000, past the limit
        ("humanoid", 150_000, 50, 0, 150_000),
        ("humanoid", 10_000, 100, 0, 10_000),
        ("siliconoid", 10_000, 100, 0, 10_400),
        ("siliconoid", 10_000, 100, 5, 10_200),
        ("siliconoid", 10_050, 25, 0, 10_150),  # 100.5
        ("siliconoid", 10_150, 25, 0, 10_252),  # 101.5
        ("siliconoid", 25_000, 25, 0, 25_000),
    ],
)
def test_natives_grow_while_they_are_under_their_limit(species, clans, temp, tax, then):
    assert after_a_turn(colony(temp=temp, natives=natives(species, clans, tax=tax))).natives.clans == then


@pytest.mark.parametrize(
    ("colonists", "others", "then"), [(61, 63, (1050, 10_000)), (60, 64, (1000, 10_400))]
)
def test_growth_needs_a_happiness_of_70_after_this_turns_change(colonists, others, then):
    world = after_a_turn(colony(clans=1000, happiness=colonists, natives=natives(happiness=others)))

    assert (world.goods.clans, world.natives.clans) == then


@pytest.mark.parametrize(("happiness", "eaten"), [(94, 5), (84, 5), (54, 35)])  # it gains 6
def test_amorphous_natives_eat_more_when_they_are_unhappy(happiness, eaten):
    world = after_a_turn(colony(natives=natives("amorphous", happiness=happiness)))

    assert world.goods.clans == 105 - eaten


def test_a_planet_without_colonists_is_lost_with_its_base():
    galaxy = galaxy_of(world := colony(clans=3, base=base(), natives=natives("amorphous")))

    economy.produce(galaxy)

    assert (world.owner, world.base) == (None, None)
    assert told(galaxy.state)[-1].endswith("The planet and its starbase are no longer ours.")


def test_each_assimilator_clan_converts_a_native_clan_after_both_have_grown():
    world = after_a_turn(colony(owner="assimilator", natives=natives()))

    assert (world.goods.clans, world.natives.clans) == (2 * 105, 10_400 - 105)


def test_assimilators_use_up_the_natives():
    world = after_a_turn(colony(owner="assimilator", natives=natives(clans=50)))

    assert (world.goods.clans, world.natives) == (105 + 52, None)


def test_amorphous_natives_cannot_be_assimilated():
    world = after_a_turn(colony(owner="assimilator", natives=natives("amorphous", happiness=100)))

    assert (world.goods.clans, world.natives.clans) == (100, 10_400)
