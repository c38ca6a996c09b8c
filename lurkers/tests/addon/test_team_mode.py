"""Team: the arrival, the hunt and the two ways in which it ends."""

import pytest

from lurkers.rules.host.sightings import look_around
from lurkers.rules.model.menace import LURKER
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import squared_distance
from lurkers.tests.cast import STOCK_ENGINE, base, colony, galaxy_of, ship
from lurkers.tests.invaders import fleet_in, fortress, heard, host, invaded, lurkers, move, said, tidings
from portal.kit.dice import Dice


def blues(count=4):
    return [colony(10 + each, "blue") for each in range(count)]


def test_the_empires_begin_as_allies():
    state = STOCK_ENGINE.setup(STOCK_ENGINE.read_options({"mode": "team", "empires": "3"}), Dice.seeded(0))
    seats = set(state.empires) - {LURKER}
    assert all(set(state.empires[seat].trusts) == seats - {seat} for seat in seats)


@pytest.mark.parametrize("arrival", [2, 5])
def test_they_appear_on_the_set_turn(arrival):
    state = invaded("team", colony(1), *blues(), have_come=False, arrival=arrival, ships=3)
    host(state, arrival - 2)
    assert (lurkers(state), tidings(state).have_come, tidings(state).are_destroyed) == ([], False, False)
    host(state)
    assert (state.turn, len(lurkers(state)), tidings(state).have_come) == (arrival, 3, True)
    assert said(state, "war")
    assert said(state, "war", "blue")


@pytest.mark.parametrize("distance", [100, 400])
def test_they_appear_at_the_set_distance_from_the_weakest_and_away_from_the_others(distance):
    state = host(invaded("team", colony(1), colony(2), *blues(), have_come=False, distance=distance))
    (fleet,) = state.menace.fleets
    gap = min(squared_distance(fleet.at, state.planets[each]) for each in (1, 2))
    assert (distance - 2) ** 2 < gap <= distance**2
    assert fleet.at.x < 2000 - distance * 0.9  # blue lies to the east


def targets(*things, slots=(5,), hull="battleship", **settings):
    """Those that a fleet at (2000, 2100) picks, over many throws of the dice."""

    def target(seed):
        state = invaded("team", *things, *blues(6), **settings)
        fleet = fleet_in(state, *slots, y=2100, hull=hull)
        move(state, seed)
        return fleet.target

    return {target(seed) for seed in range(16)}


@pytest.mark.parametrize(("reach", "picked"), [(10, {1}), (120, {1, 2}), (150, {1, 2, 3})])
def test_a_target_is_one_of_the_weakests_planets_in_range_or_else_its_nearest(reach, picked):
    assert targets(colony(1), colony(2), colony(3), target_range=reach) == picked


@pytest.mark.parametrize(("prime", "picked"), [("yes", {2}), ("no", {1, 2})])
def test_a_starbase_that_is_a_prime_target_comes_first(prime, picked):
    assert targets(colony(1), colony(2, base=base()), prime_bases=prime) == picked


def test_a_starbase_out_of_range_is_not_preferred():
    assert targets(colony(1), colony(3, base=base()), prime_bases="yes", target_range=120) == {1}


@pytest.mark.parametrize(("gamble", "picked"), [(0, {1}), (50, {1, 2}), (100, {2})])
def test_they_pass_over_a_starbase_that_would_beat_them_unless_they_gamble(gamble, picked):
    assert targets(colony(1), fortress(2), prime_bases="yes", gamble=gamble) == picked


def test_a_fleet_that_has_grown_takes_on_the_starbase():
    assert targets(colony(1), fortress(2), prime_bases="yes", slots=[5] * 8) == {2}


def test_they_count_the_ships_in_orbit():
    guards = (ship(n, x=2050, hull="battleship", beam_type=10, torp_type=10, ammo=99) for n in (1, 2, 3))
    assert targets(colony(1), colony(2), *guards) == {1}


def test_they_feed_on_others_while_their_victim_is_too_strong():
    assert targets(fortress(1), target_range=10) == {10}


def test_they_keep_a_target_until_it_falls():
    state = invaded("team", colony(1), colony(2, x=1600), *blues())
    fleet = fleet_in(state, x=1620, target=1)
    host(state, 4)
    assert (fleet.target, state.planets[1].owner) == (1, "red")
    host(state)
    assert (state.planets[1].owner, state.planets[2].owner) == (None, "red")


def test_two_fleets_pick_different_planets():
    state = invaded("team", colony(1), colony(2), *blues())
    fleets = fleet_in(state, x=1000), fleet_in(state, x=1000)
    move(state)
    assert {each.target for each in fleets} == {1, 2}


def test_they_stay_with_a_victim_though_another_has_become_weaker():
    state = invaded("team", colony(1), colony(2), *blues(1))
    state.menace.victim, fleet = "red", fleet_in(state, x=1000)
    move(state)
    assert fleet.target in (1, 2)


def test_once_an_empire_is_toast_they_turn_to_the_next_weakest():
    greens = (colony(20 + each, "green") for each in range(3))
    state = invaded("team", colony(1), colony(2), *blues(), *greens, toast_planets=1)
    fleet = fleet_in(state, x=2025)
    assert tidings(host(state), "blue").cause.toast == ("red",)
    host(state)
    assert state.planets[fleet.target].owner == "green"
    assert "Reds" in heard(state, "blue")


@pytest.mark.parametrize(
    ("levels", "toast"), [((2, 1, 3), ("red",)), ((1, 1, 3), ()), ((2, 0, 3), ()), ((2, 1, 2), ())]
)
def test_toast_is_at_or_below_all_three_levels(levels, toast):
    held = colony(1, base=base()), colony(2), ship(1), ship(2), ship(3, hull="scout")
    settings = dict(zip(("toast_planets", "toast_bases", "toast_ships"), levels, strict=True))
    assert tidings(invaded("team", *held, *blues(), **settings)).cause.toast == toast


def test_with_no_planet_left_to_kill_they_hunt_ships():
    state = invaded("team", ship(1, x=1500), ship(2, "blue", x=3000))
    fleet_in(state, x=1400)
    assert list(host(state, 2).ships) == [2, 3]


def test_the_empires_all_win_when_the_last_lurker_ship_is_lost():
    state = invaded("team", fortress(1), *blues(), ship(1, "green", fuel=0, x=100))
    fleet_in(state, hull="scout", ammo=0, target=1)
    assert host(state).ending.winners == ("red", "blue", "green")
    assert tidings(state).are_destroyed
    assert said(state, "last-words")


def test_the_empires_all_lose_when_all_are_toast():
    state = invaded("team", colony(1), colony(2), colony(3, "blue"), toast_planets=1)
    fleet_in(state, x=1850, target=1)
    assert host(state).ending is None
    assert host(state).ending.winners == ()
    assert "belongs to the Lurkers" in state.ending.words


def test_nobody_is_toast_before_they_come():
    state = invaded("team", colony(1), *blues(), have_come=False, arrival=9, toast_planets=9)
    assert (host(state).ending, tidings(state).cause.toast) == (None, ())


def test_the_last_empire_standing_must_fight_on():
    state = invaded("team", colony(1), *blues())
    fleet_in(state)
    assert (host(state).empires["red"].fell_in, state.ending) == (1, None)


@pytest.mark.parametrize(("arrival", "winners"), [(2, ()), (9, ("red", "blue"))])
def test_the_turn_limit_is_a_defeat_if_they_are_at_large(arrival, winners):
    state = invaded("team", colony(1), *blues(), have_come=False, arrival=arrival, distance=900, turns=2)
    assert host(state).ending is None
    assert host(state).ending.winners == winners


@pytest.mark.parametrize(
    ("typed", "limit"), [({"mode": "team"}, 0), ({"mode": "team", "turns": "60"}, 60), ({"mode": "ally"}, 60)]
)
def test_a_team_game_has_no_turn_limit_unless_one_is_chosen(typed, limit):
    assert STOCK_ENGINE.setup(STOCK_ENGINE.read_options(typed), Dice.seeded(0)).options.turns == limit


def test_an_interceptor_can_catch_them_at_their_work():
    hunter = ship(1, x=2060, hull="battleship", beam_type=10, torp_type=10, ammo=99, warp=9, enemy=LURKER)
    hunter.mission, hunter.target = Mission.INTERCEPT, 2
    state = invaded("team", colony(1), *blues(), hunter)
    fleet_in(state, x=1930, hull="cruiser", target=1)
    look_around(galaxy_of(state))
    assert host(state).ending.winners == ("red", "blue")
    assert (hunter.x, state.planets[1].owner) == (2000, "red")
