import pytest

from lurkers.rules.host import cloaking, movement, towing
from lurkers.rules.host.sightings import look_around
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import Point
from lurkers.tests.cast import galaxy_of, planet, ship, told


def east(distance):
    return [Point(2000 + distance, 2000)]


def moved(*things, **keywords):
    galaxy = galaxy_of(*things, **keywords)
    look_around(galaxy)
    for phase in (towing.lock_on, cloaking.engage, cloaking.pay_or_fail, movement.move_ships):
        phase(galaxy)
    return galaxy.state


def test_a_ship_covers_its_warp_squared_and_burns_by_its_mass():
    moved(hauler := ship(warp=9, waypoints=east(200)))
    assert (hauler.x, hauler.last_move, hauler.waypoints) == (2081, (81, 0), east(200))
    assert hauler.goods.fuel == 100 - 16  # 8100 x 200 kt / 100,000


def test_a_turn_ends_at_a_waypoint_and_the_next_one_waits():
    moved(hauler := ship(warp=9, waypoints=east(40) + east(60)))
    assert (hauler.x, hauler.waypoints, hauler.goods.fuel) == (2040, east(60), 92)


def test_a_gravitonic_hull_goes_twice_as_far():
    moved(runner := ship(hull="gravitonic", warp=9, waypoints=east(200)))
    assert runner.x == 2162


@pytest.mark.parametrize(
    ("owner", "damage", "reach"), [("red", 19, 81), ("red", 45, 36), ("hardy", 59, 81), ("hardy", 90, 25)]
)
def test_damage_caps_the_warp(owner, damage, reach):
    moved(wreck := ship(owner=owner, damage=damage, warp=9, waypoints=east(200)))
    assert wreck.x == 2000 + reach


def test_a_ship_short_of_fuel_goes_as_far_as_it_can_afford():
    state = moved(hauler := ship(fuel=4, warp=9, waypoints=east(200)))  # 8 kt would take it all the way
    assert (hauler.x, hauler.goods.fuel) == (2040, 0)
    assert "Ship 1 has run out of fuel." in told(state)


@pytest.mark.parametrize(("warp", "start", "end"), [(9, 1966, 2050), (9, 1965, 2046), (1, 2046, 2047)])
def test_a_well_takes_ships_within_three_light_years_above_warp_one(warp, start, end):
    moved(planet(2), hauler := ship(x=start, warp=warp, waypoints=east(200)))
    assert (hauler.x, hauler.waypoints) == (end, east(200))


def test_a_waypoint_in_a_well_is_reached_at_its_planet():
    moved(planet(2), hauler := ship(warp=9, waypoints=east(52)))
    assert (hauler.x, hauler.waypoints) == (2050, [])


@pytest.mark.parametrize(("distance", "jumped"), [(341, 341), (359, 359), (340, 350), (360, 350), (30, 350)])
def test_a_hyperjump_is_exact_only_between_340_and_360(distance, jumped):
    moved(probe := ship(hull="hyperjump", code="HYP", warp=1, waypoints=east(distance)))
    assert (probe.x, probe.goods.fuel, probe.waypoints) == (2000 + jumped, 50, [])


@pytest.mark.parametrize("lacking", [{"fuel": 49}, {"hull": "scout"}, {"code": "hyp"}])
def test_a_jump_takes_the_hull_the_code_and_fifty_fuel(lacking):
    moved(probe := ship(**{"hull": "hyperjump", "code": "HYP", "warp": 2, "waypoints": east(350)} | lacking))
    assert probe.x == 2004


def test_no_jump_leaves_space():
    moved(probe := ship(x=10, hull="hyperjump", code="HYP", warp=1, waypoints=[Point(0, 2000)]))
    assert probe.x == 0


def test_interceptors_head_for_where_their_quarry_ends_up():
    first = ship(1, warp=9, mission=Mission.INTERCEPT, target=2)
    second = ship(2, x=2010, warp=9, mission=Mission.INTERCEPT, target=3)
    moved(first, second, ship(3, "blue", x=2020, warp=5, waypoints=[Point(2020, 2100)]))
    assert (first.x, first.y) == (second.x, second.y) == (2020, 2025)
    assert first.waypoints == []


def test_two_that_intercept_each_other_meet():
    one, other = (
        ship(1, warp=9, mission=Mission.INTERCEPT, target=2),
        ship(2, "blue", x=2100, warp=9, mission=Mission.INTERCEPT, target=1),
    )
    moved(one, other)
    assert one.x == other.x == 2019


@pytest.mark.parametrize("quarry", [{"x": 2301}, {"x": 2010, "hull": "cloak", "mission": Mission.CLOAK}])
def test_a_quarry_that_is_out_of_sight_or_cloaks_is_lost(quarry):
    state = moved(hunter := ship(warp=9, mission=Mission.INTERCEPT, target=2), ship(2, "blue", **quarry))
    assert (hunter.x, hunter.mission) == (2000, Mission.NONE)
    assert "Ship 1 has lost its quarry." in told(state)


def tug(number=1, target=2, **fields):
    return ship(
        number, **{"mission": Mission.TOW, "target": target, "warp": 9, "waypoints": east(200)} | fields
    )


def test_a_tow_carries_its_victim_and_pays_for_its_mass():
    moved(tower := tug(), victim := ship(2, "blue", fuel=9, warp=9, waypoints=east(-200)))
    assert (victim.x, victim.warp, victim.waypoints, victim.goods.fuel) == (2081, 0, [], 9)
    assert tower.goods.fuel == 100 - 24  # 200 kt and 109, rounded down to 100


@pytest.mark.parametrize(
    ("flaw", "place"),
    [
        ({}, 1919),
        ({"fuel": 24}, 2081),
        ({"hull": "scout"}, 2081),
        ({"warp": 8}, 2081),
        ({"waypoints": east(-81)}, 2081),
    ],
)
def test_escape_takes_two_engines_fuel_speed_and_a_far_waypoint(flaw, place):
    moved(tug(), victim := ship(2, "blue", **{"fuel": 25, "warp": 9, "waypoints": east(-82)} | flaw))
    assert victim.x == place


@pytest.mark.parametrize("flaw", [{"hull": "scout"}, {"fuel": 0}, {"y": 2001}])
def test_towing_takes_two_engines_fuel_and_the_same_place(flaw):
    moved(tug(**flaw), victim := ship(2, "blue"))
    assert victim.x == 2000


def test_the_lowest_id_gets_the_tow():
    moved(tug(1, 3), tug(2, 3, waypoints=east(-200)), victim := ship(3, "blue"))
    assert victim.x == 2081


def test_an_elusive_ship_is_neither_towed_nor_moved():
    moved(tug(), shade := ship(2, "blue", is_elusive=True, warp=9, waypoints=east(50), last_move=(5, 5)))
    assert (shade.x, shade.last_move) == (2000, (5, 5))


@pytest.mark.parametrize(
    ("fields", "is_cloaked", "fuel"), [({}, True, 95), ({"damage": 1}, False, 100), ({"fuel": 4}, False, 4)]
)
def test_a_cloak_burns_fuel_and_fails_with_damage_or_without_it(fields, is_cloaked, fuel):
    moved(spy := ship(hull="cloak", mission=Mission.CLOAK, **fields))
    assert (spy.is_cloaked, spy.goods.fuel) == (is_cloaked, fuel)
