"""Forecasts, and the freight routes that they follow, against the host itself."""

import pytest

from lurkers.rules.formulas.sight import charted
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.orders import SetRoute
from lurkers.rules.model.ship import Mission, Stop
from lurkers.rules.model.space import Point, point_of
from lurkers.tests.cast import ENGINE, colony, give, minefield, planet, ship, state_of, told, view_of
from portal.kit.dice import Dice

ORE_RUN = SetRoute(1, (Stop(1, load=Goods(tri=300)), Stop(2, unload=(Good.TRI,))))


def forecast_of(state):
    return ENGINE.display(view_of(state)).ship_forecasts[1]


def host(state, turns=1):
    for _ in range(turns):
        ENGINE.resolve(state, Dice.seeded(0))


def test_each_leg_is_reached_in_the_turn_and_on_the_fuel_foretold():
    course = [Point(2130, 2090), Point(1990, 2200), Point(2052, 2001)]
    state = state_of(
        colony(2),
        boat := ship(hull="cloak", mission=Mission.CLOAK, fuel=400, engine=7, warp=7, waypoints=[*course]),
    )
    forecast = forecast_of(state)
    host(state)
    assert point_of(boat) == forecast.next
    for done, leg in enumerate(forecast.legs, 1):
        host(state, leg.arrives - 1 - state.turn)
        assert boat.waypoints == course[done - 1 :]
        host(state)
        assert (boat.waypoints, 400 - boat.goods.fuel) == (course[done:], leg.fuel)


def test_a_ship_that_will_run_dry_never_arrives():
    forecast = forecast_of(state_of(ship(fuel=10, warp=9, waypoints=[Point(2243, 2000)])))
    assert forecast.legs[0].arrives is None
    assert forecast.warnings[0].startswith("It will run out of fuel on the way")


@pytest.mark.parametrize(("waypoint", "lands", "warnings"), [(2345, 2345, 0), (2200, 2350, 1)])
def test_a_hyperjump_is_forecast_to_end_where_it_will_land(waypoint, lands, warnings):
    state = state_of(probe := ship(hull="hyperjump", code="HYP", warp=1, waypoints=[Point(waypoint, 2000)]))
    forecast = forecast_of(state)
    [leg] = forecast.legs
    assert (leg.to, leg.distance, leg.arrives) == (Point(lands, 2000), lands - 2000, 2)
    assert len(forecast.warnings) == warnings
    host(state)
    assert point_of(probe) == leg.to


def test_the_odds_of_a_mine_count_only_fields_that_are_known():
    state = state_of(ship(warp=9, waypoints=[Point(2081, 2000)]), field := minefield(owner="blue"))
    assert forecast_of(state).mine_odds == 0
    state.empires["red"].fields_seen = {1: charted(field, 1)}
    assert forecast_of(state).mine_odds == 19  # 1 - 0.99 ** 20, rounded up


def test_the_field_foretold_is_the_one_found_next_turn():
    state = state_of(
        colony(), ship(hull="cruiser", torp_type=5, ammo=50, mission=Mission.LAY_MINES), minefield()
    )
    radius = forecast_of(state).field_radius
    host(state)
    assert radius == state.fields[1].radius == 39  # 1,650 units decay to 1,567


@pytest.mark.parametrize(
    ("fields", "is_idle"),
    [({}, True), ({"mission": Mission.KILL}, False), ({"waypoints": [Point(1, 1)]}, False)],
)
def test_a_ship_with_no_course_or_mission_is_idle(fields, is_idle):
    assert forecast_of(state_of(ship(**fields))).is_idle is is_idle


def test_a_route_hauls_and_refuels_round_after_round():
    state = state_of(mine := colony(1, tri=700, fuel=500), yard := colony(2), ship(fuel=0))
    give(state, ORE_RUN)
    assert [leg.arrives for leg in forecast_of(state).legs] == [2, 3]
    host(state, 6)
    assert (mine.goods.tri, yard.goods.tri) == (0, 700)


def test_a_route_leaves_nothing_on_a_planet_that_was_lost():
    state = state_of(colony(1, tri=700), lost := planet(2), boat := ship())
    give(state, ORE_RUN)
    host(state, 2)
    assert (lost.goods.tri, boat.goods.tri, boat.x) == (0, 300, 2000)
    assert "Ship 1 passed by Planet 2, which is not ours." in told(state)


def test_a_route_that_is_amended_under_way_keeps_its_next_stop():
    state = state_of(colony(1), colony(2, x=2200), colony(3), ship())
    give(state, ORE_RUN)
    host(state)

    give(state, SetRoute(1, (*ORE_RUN.stops, Stop(3))))

    assert (state.ships[1].route.next, state.ships[1].waypoints) == (1, [Point(2200, 2000)])
