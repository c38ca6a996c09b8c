"""The Mutual Defense Space Station."""

import pytest

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.menace import Pledge, Station
from lurkers.rules.model.space import Point
from lurkers.tests.cast import colony, planet, ship, told
from lurkers.tests.invaders import fleet_in, host, invaded, move, tidings

SITE = Point(2100, 2100)
LOAD = {"tri": 50, "dur": 40, "mol": 30, "supplies": 20, "clans": 10, "money": 500}
PRICE = {f"station_{good}": 2 * amount for good, amount in LOAD.items()}


def hauler(number, owner, **fields):
    return ship(number, owner, **{"x": SITE.x, "y": SITE.y, "code": "DEF"} | LOAD | fields)


def meeting(*ships, mode="team", **settings):
    planets = colony(1), colony(2, "blue"), colony(3, "green")
    return invaded(mode, *planets, *ships, have_come=False, arrival=99, **PRICE | settings)


def test_two_empires_build_it_and_everybody_is_told():
    state = host(meeting(hauler(1, "red"), hauler(2, "blue"), station_turns=7))
    assert tidings(state, "green").cause.station == Station(SITE, 8, 200)
    assert [(each.goods, each.code) for each in state.ships.values()] == [(Goods(fuel=100), "000")] * 2
    assert any("The station stands at (2100, 2100)" in words for words in told(state, "green"))


def test_the_ships_give_equally_as_far_as_they_can_and_keep_the_rest():
    state = host(meeting(hauler(1, "red", tri=200), hauler(2, "blue", tri=9), hauler(3, "blue", tri=70)))
    assert [each.goods.tri for each in state.ships.values()] == [154, 0, 25]


def test_a_ship_that_arrives_this_turn_counts():
    late = hauler(2, "blue", x=2140, warp=9, waypoints=[SITE])
    assert host(meeting(hauler(1, "red"), late)).menace.station.at == SITE


@pytest.mark.parametrize("setting", PRICE)
def test_every_part_of_the_price_is_needed(setting):
    state = host(meeting(hauler(1, "red"), hauler(2, "blue"), **{setting: PRICE[setting] + 1}))
    assert (state.menace.station, state.ships[1].goods) == (None, Goods(fuel=100, **LOAD))


@pytest.mark.parametrize(
    "second",
    [{"owner": "red"}, {"owner": "blue", "x": 2101}, {"owner": "blue", "code": "def"}],
    ids=["one empire", "two points", "no code"],
)
def test_it_needs_enough_empires_at_one_point_with_the_code(second):
    assert host(meeting(hauler(1, "red"), hauler(2, **second))).menace.station is None


def test_an_empire_that_brings_nothing_does_not_count():
    ships = hauler(1, "red"), hauler(2, "red"), ship(3, "blue", at=SITE, code="DEF")
    assert host(meeting(*ships)).menace.station is None


def test_it_needs_the_set_number_of_empires_but_never_more_than_began():
    assert host(meeting(hauler(1, "red"), hauler(2, "blue"), station_races=3)).menace.station is None
    state = meeting(hauler(1, "red"), hauler(2, "blue"), hauler(3, "green"), station_races=11)
    assert tidings(state).cause.races == 3
    assert host(state).menace.station


@pytest.mark.parametrize("mode", ["harass", "ally"])
def test_it_is_only_for_team_games(mode):
    assert host(meeting(hauler(1, "red"), hauler(2, "blue"), mode=mode)).menace.station is None


def test_all_empires_see_the_pledges():
    state = host(meeting(hauler(1, "red"), hauler(2, "red")))
    assert tidings(state, "blue").cause.pledges == (Pledge("red", SITE, Goods(**LOAD) * 2),)


def test_there_is_one_at_a_time():
    state = meeting(hauler(1, "red"), hauler(2, "blue"))
    state.menace.station = first = Station(Point(5, 5), 50)
    assert (host(state).menace.station, state.ships[1].goods.tri) == (first, 50)


@pytest.mark.parametrize(("x", "target"), [(2200, 9), (2201, 1)])
def test_they_avoid_colonies_within_200_ly_even_one_that_was_their_target(x, target):
    state = invaded("team", colony(1), colony(2, "blue", x=2300), colony(9, "blue", x=3000))
    state.menace.station, fleet = Station(Point(x, 2000), 50), fleet_in(state, x=1950, target=1)
    move(state)
    assert fleet.target == target


def test_with_every_colony_sheltered_they_wander():
    state = invaded("team", colony(1), colony(2, "blue"))
    state.menace.station = Station(Point(2000, 2000), 50)
    fleet_in(state, target=1)
    assert "battles" not in host(state, 10).tallies


def test_they_lay_no_ambush_at_a_sheltered_planet_that_is_being_settled():
    state = invaded("team", colony(1), planet(2), colony(3, "blue"), ship(1, x=2050, drop=Goods(clans=5)))
    state.menace.station, state.menace.victim = Station(Point(2000, 2000), 50), "red"
    fleet_in(state, y=2010)
    assert (host(state).planets[2].owner, 1 in state.ships) == ("red", True)


def lifetime(seed, **settings):
    state = host(meeting(hauler(1, "red"), hauler(2, "blue"), **settings))
    while state.menace.station and state.turn < 12:
        host(state, seed=seed)
    return state.turn - 1


@pytest.mark.parametrize(("turns", "risk", "last"), [(3, 100, 5), (6, 100, 8), (3, 0, 11)])
def test_it_is_stable_for_a_time_and_may_then_vanish(turns, risk, last):
    assert lifetime(0, station_turns=turns, station_risk=risk) == last


def test_when_it_vanishes_is_a_matter_of_chance():
    assert len({lifetime(seed, station_risk=30) for seed in range(8)}) > 2
