import pytest

from lurkers.rules.host.sightings import look_around
from lurkers.rules.model.goods import Good, Goods
from lurkers.rules.model.orders import (
    Arm,
    Rename,
    SetCourse,
    SetEnemy,
    SetMission,
    SetRoute,
    SetShipCode,
    Transfer,
)
from lurkers.rules.model.ship import Gift, Mission, Stop
from lurkers.rules.model.space import Point
from lurkers.tests.cast import base, colony, galaxy_of, give, planet, refusal, ship, state_of

THERE = Point(2100, 2000)


def surveyed(*things):
    look_around(galaxy := galaxy_of(*things))
    return galaxy.state


@pytest.mark.parametrize(("engine", "warp"), [(1, 1), (4, 4), (7, 7), (9, 9)])
def test_a_ship_at_rest_sets_out_at_its_engines_best_warp(engine, warp):
    give(state_of(boat := ship(engine=engine)), SetCourse(1, (THERE,)))
    assert (boat.waypoints, boat.warp) == ([THERE], warp)


def test_a_course_and_an_interception_end_each_other():
    state = surveyed(boat := ship(warp=3, waypoints=[THERE]), ship(2, "blue", x=2100))
    give(state, SetMission(1, Mission.INTERCEPT, 2))
    assert (boat.waypoints, boat.target, boat.warp) == ([], 2, 3)
    give(state, SetCourse(1, (THERE,)))
    assert (boat.mission, boat.target) == (Mission.NONE, None)


def test_a_hidden_ship_is_refused_in_the_same_words_as_none_at_all():
    state = surveyed(ship(), ship(2, "blue", is_cloaked=True))
    orders = [SetMission(1, Mission.TOW, number) for number in (2, 3)] + [
        Transfer(1, {Good.FUEL: -1}, number) for number in (2, 3)
    ]
    assert {refusal(state, order) for order in orders} == {"That ship is not in sight."}


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (SetMission(1, Mission.CLOAK), "Ship 1 has no cloak."),
        (SetMission(1, Mission.LAY_MINES), "Only a ship with torpedo tubes can lay mines."),
        (SetMission(1, Mission.LAY_WEBS), "The Reds do not know how to lay webs."),
        (SetMission(1, Mission.TOW, 2), "Towing takes two engines."),
        (SetMission(1, Mission.INTERCEPT, 1), "Choose another ship to intercept."),
        (SetEnemy(1, "red"), "That is your own empire."),
        (SetEnemy(1, "mauve"), "There is no such empire in this game."),
        (
            SetShipCode(1, "ab"),
            "A friendly code is three characters: unaccented letters, digits or punctuation.",
        ),
        (Rename(1, "  "), "A ship needs a name."),
        (SetRoute(1, (Stop(1), Stop(1))), "A route needs at least two different planets."),
        (SetRoute(1, (Stop(1), Stop(9))), "There is no such planet."),
        (Arm(1, 1), "Ship 1 has neither tubes nor fighter bays."),
        (
            Transfer(1, {Good.TRI: 20, Good.DUR: 40}),
            "The ship can take on only 30 kt of Dur. Ship 1 has no room for more.",
        ),
        (Transfer(1, {Good.CLANS: 10}), "Planet 1 can spare only 9 clans. One clan must stay."),
        (Transfer(1, {Good.MONEY: -1}), "The ship can hand over none of that."),
        (Transfer(1, {Good.FUEL: 1}, 2), "Cargo passes only to another ship in the same place."),
        (Transfer(1, {}, ammo=1), "Torpedoes and fighters pass only between your own ships."),
    ],
)
def test_a_bad_order_says_why_and_changes_nothing(order, words):
    assert (
        refusal(state_of(colony(clans=10, tri=99, dur=99), ship(hull="scout"), ship(2, x=2001)), order)
        == words
    )


def test_what_leaves_makes_room_for_what_comes_aboard():
    state = state_of(home := colony(dur=99), boat := ship(hull="scout", tri=50))
    give(state, Transfer(1, {Good.DUR: 50, Good.TRI: -50}))
    assert (boat.goods, home.goods) == (Goods(fuel=100, dur=50), Goods(tri=50, dur=49, clans=100))


def test_quick_loading_stops_at_the_tank_the_holds_and_the_last_clan():
    state = state_of(colony(clans=20, fuel=999, tri=999, money=20_000), boat := ship(hull="scout"))
    give(
        state,
        Transfer(
            1, dict.fromkeys((Good.FUEL, Good.CLANS, Good.TRI, Good.MONEY), 10**6), as_much_as_fits=True
        ),
    )
    assert boat.goods == Goods(fuel=200, clans=19, tri=31, money=10_000)


def test_cargo_for_an_empty_planet_waits_for_the_host_and_can_be_taken_back():
    state = state_of(world := planet(tri=99), boat := ship(clans=30))
    give(state, Transfer(1, {Good.CLANS: -20}), Transfer(1, {Good.CLANS: 5}))
    assert (boat.goods.clans, boat.drop, world.owner) == (15, Goods(clans=15), None)
    assert "Gather" in refusal(state, Transfer(1, {Good.TRI: 1}))


def test_cargo_that_waits_keeps_its_place_in_the_holds():
    state = state_of(planet(), ship(hull="scout", tri=50), ship(2, dur=50))
    give(state, Transfer(1, {Good.TRI: -50}))
    assert "no room" in refusal(state, Transfer(1, {Good.DUR: 1}, 2))


def test_own_ships_trade_at_once_and_a_foreign_one_gets_a_gift():
    boat, consort = ship(hull="cruiser", ammo=10), ship(2, hull="cruiser")
    state = surveyed(boat, consort, stranger := ship(3, "blue"))
    give(state, Transfer(1, {Good.FUEL: 30}, 2, ammo=-4), Transfer(1, {Good.FUEL: -20}, 3))
    assert (boat.goods.fuel, boat.ammo, consort.goods.fuel, consort.ammo) == (110, 6, 70, 4)
    assert (boat.gift, stranger.goods.fuel) == (Gift(3, Goods(fuel=20)), 100)


def test_arming_empties_the_stores_first_and_buys_the_rest():
    home = colony(money=100, tri=10, dur=10, mol=10, base=base(tubes=3, torpedoes={3: 4}))
    state = state_of(home, boat := ship(hull="cruiser", torp_type=3))
    give(state, Arm(1, 10))
    assert (boat.ammo, home.base.torpedoes, home.goods) == (
        10,
        {},
        Goods(tri=4, dur=4, mol=4, clans=100, money=70),
    )
    assert refusal(state, Arm(1, 5)) == "Planet 1 is short of 1 kt of Tri, 1 kt of Dur and 1 kt of Mol."


def test_a_carrier_takes_more_fighters_than_a_base_holds_but_cannot_return_them_all():
    home = colony(money=7000, tri=210, mol=140, base=base(fighters=10))
    state = state_of(home, carrier := ship(hull="carrier"))
    give(state, Arm(1, 80))
    assert (carrier.ammo, home.base.fighters, home.goods) == (80, 0, Goods(clans=100))
    assert refusal(state, Arm(1, -61)) == "A starbase holds at most 60 fighters."
