"""Setting taxes and codes by hand, and leaving a planet to its governor."""

import pytest

from lurkers.rules.host import governors
from lurkers.rules.model.orders import Govern, SetPlanetCode, SetTax
from lurkers.rules.model.planet import Governor
from lurkers.tests.cast import colony, galaxy_of, give, natives, refusal, state_of


def governed(world, **orders):
    give(state := state_of(world), Govern(1, Governor(**orders)))
    governors.govern(galaxy_of(state))
    return world


def test_a_governor_builds_factories_then_mines_then_posts_with_what_there_is():
    world = governed(colony(supplies=21, money=30 + 40 + 10), factories=10, mines=10, posts=10)

    assert (world.factories, world.mines, world.posts) == (10, 10, 1)
    assert (world.goods.supplies, world.goods.money) == (0, 0)


def test_a_governor_keeps_to_the_limit_and_pulls_nothing_down():
    world = governed(colony(clans=20, mines=15, supplies=500), factories=100, mines=10)

    assert (world.factories, world.mines, world.goods.supplies) == (20, 15, 500 - 20 * 4)


@pytest.mark.parametrize(
    ("clans", "happiness", "tax"),
    [
        (10_000, 100, 12),  # 900 − 960 is cut to no change, and 900 − 1040 is −1
        (10_000, 66, 6),  # 900 − 480 brings back the 4 that growth needs
        (10_000, 50, 0),
        (999, 100, 0),  # too few to be worth their growth
    ],
)
def test_the_safe_tax_keeps_colonists_as_happy_and_growing(clans, happiness, tax):
    assert governed(colony(clans=clans, happiness=happiness), sets_tax=True).tax == tax


@pytest.mark.parametrize(
    ("clans", "species", "tax"),
    [(500, "humanoid", 8), (30, "humanoid", 3), (500, "avian", 20), (500, "amorphous", 0)],
)
def test_the_safe_native_tax_asks_no_more_than_can_be_gathered(clans, species, tax):
    """Each point brings 10 MC, and takes 85 from their 650."""
    assert governed(colony(clans=clans, natives=natives(species)), sets_tax=True).natives.tax == tax


def test_setting_a_tax_takes_the_rates_from_the_governor_and_leaves_it_the_building():
    world = colony(natives=natives(tax=3), governor=Governor(sets_tax=True, mines=5))

    give(state_of(world), SetTax(1, colonists=40))

    assert (world.tax, world.natives.tax, world.governor) == (40, 3, Governor(mines=5))


def test_natives_that_are_not_there_cannot_be_taxed():
    assert refusal(state_of(colony()), SetTax(1, 5, natives=5)) == "Planet 1 has no natives to tax."


@pytest.mark.parametrize("code", ["", "ab", "abcd", "a b", "été"])
def test_a_friendly_code_is_three_plain_characters(code):
    assert refusal(state_of(colony()), SetPlanetCode(1, code)).startswith("A friendly code is three")
