import pytest

from lurkers.rules.host.sightings import look_around, sweep_sensors
from lurkers.rules.model.ship import Mission
from lurkers.tests.cast import colony, galaxy_of, minefield, planet, ship
from portal.kit.testing import ScriptedDice


def known(*things, **keywords):
    look_around(galaxy := galaxy_of(*things, **keywords))
    return galaxy.state.empires["red"]


@pytest.mark.parametrize(
    ("stranger", "is_seen"),
    [
        ({"x": 2300}, True),
        ({"x": 2301}, False),
        ({"x": 2010, "is_cloaked": True}, False),
        ({"x": 2050}, False),
        ({}, True),
    ],
)
def test_ships_show_within_300_unless_cloaked_or_at_a_planet_where_we_are_not(stranger, is_seen):
    assert bool(known(colony(), planet(2), ship(1, "blue", **stranger)).ships_seen) is is_seen


def test_orbiting_surveys_a_planet_and_the_survey_keeps_its_date():
    galaxy = galaxy_of(world := colony(1, "blue", mines=30), planet(2), scout := ship())
    look_around(galaxy)
    scout.x, world.mines, world.goods.clans, galaxy.state.turn = 2010, 99, 999, 5
    look_around(galaxy)
    [(number, seen)] = galaxy.state.empires["red"].planets_seen.items()
    assert (number, seen.turn, seen.owner, seen.survey.mines, seen.survey.goods.clans) == (
        1,
        1,
        "blue",
        30,
        100,
    )


@pytest.mark.parametrize(("turn", "places"), [(11, [2100]), (12, [])])
def test_a_ship_is_remembered_where_it_was_for_ten_turns(turn, places):
    galaxy = galaxy_of(colony(), stranger := ship(1, "blue", x=2100))
    look_around(galaxy)
    stranger.x, galaxy.state.turn = 3000, turn
    look_around(galaxy)
    assert [each.x for each in galaxy.state.empires["red"].ships_seen.values()] == places


def test_allies_pool_what_they_see_but_not_their_surveys():
    things = colony(20, "green"), ship(1, "blue", x=3000), minefield(owner="green")
    red = known(colony(), *things, allies=("red", "green"))
    assert (list(red.ships_seen), list(red.fields_seen)) == ([1], [1])
    assert (red.planets_seen[20].owner, red.planets_seen[20].survey) == ("green", None)


@pytest.mark.parametrize(
    ("fields", "rolls"),
    [
        ({"mines": 20}, [True]),
        ({"factories": 15, "posts": 14}, [True]),
        ({"mines": 19}, []),
        ({"mines": 20, "posts": 15}, []),
        ({"mines": 20, "x": 2201}, []),
    ],
)
def test_a_sensor_sweep_finds_industry_that_posts_do_not_hide(fields, rolls):
    galaxy = galaxy_of(
        colony(2, "blue", **fields), ship(mission=Mission.SENSOR_SWEEP), dice=ScriptedDice(*rolls)
    )
    sweep_sensors(galaxy)
    assert len(galaxy.state.empires["red"].planets_seen) == len(rolls)
