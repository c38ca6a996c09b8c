"""Ally: what the codes DEF, REQ and a planet's number ask of the Lurkers."""

import pytest

from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import Point
from lurkers.tests.cast import base, colony, natives, planet, ship
from lurkers.tests.invaders import fleet_in, fortress, heard, host, lurkers, pact, said, tidings


def fleets(count, *things, **settings):
    return pact(*things, ships=count, split_at=2, **settings)


def whereabouts(state):
    """The planets at which the fleets lie."""
    ids = {Point(each.x, each.y): each.id for each in state.planets.values()}
    return sorted(ids.get(fleet.at, 0) for fleet in state.menace.fleets)


def ask(state, *codes):
    for code in codes:
        state.planets[2].code = code
        host(state)
    return state


def test_idle_fleets_lie_at_the_lurker_planet():
    assert whereabouts(host(fleets(3))) == [2, 2, 2]


def test_def_brings_one_fleet_to_a_planet_until_the_code_is_taken_off():
    state = fleets(3)
    state.planets[1].code = "DEF"
    assert said(host(state), "guard")
    assert whereabouts(host(state)) == [1, 2, 2]
    state.planets[1].code = "abc"
    assert whereabouts(host(state)) == [2, 2, 2]


def test_the_lurker_planet_is_always_defended():
    state = fleets(2, colony(3, x=2120))
    state.planets[1].code = state.planets[3].code = "DEF"
    assert whereabouts(host(state)) == [1, 2]
    lost = next(each for each in state.menace.fleets if each.post == 2)
    del state.ships[next(iter(lost.ships))]
    state.menace.fleets.remove(lost)
    assert whereabouts(host(state)) == [2]


def test_def_on_another_empires_planet_brings_nothing():
    (state := fleets(2)).planets[9].code = "DEF"
    assert whereabouts(host(state)) == [2, 2]


def test_a_guard_destroys_a_raider_and_spares_the_ally():
    state = fleets(2, ship(1), ship(2, "blue", y=2050, hull="cruiser", mission=Mission.KILL))
    state.planets[1].code, state.ships[2].warp, state.ships[2].waypoints = "DEF", 9, [Point(2000, 2000)]
    host(state)
    assert (1 in state.ships, 2 in state.ships, state.planets[1].owner) == (True, False, "red")


@pytest.mark.parametrize("cost", [3, 11])
def test_a_number_buys_one_spy_report(cost):
    target = colony(9, "blue", 700, code="xyz", posts=12, tri=345, natives=natives(), base=base(defence=30))
    state = ask(pact(target, spy_cost=cost), "009")
    for fact in (
        f"Blues hold it with {target.goods.clans} clans",
        "code xyz",
        "12 defence posts",
        "defence of 30",
    ):
        assert fact in heard(state)
    assert "345 kt of Tri" in heard(state)
    sighting = state.empires["red"].planets_seen[9]
    assert (sighting.owner, sighting.survey.turn, sighting.survey.posts) == ("blue", 4, 12)
    assert host(state).menace.happiness == 100 - cost
    assert (heard(state), heard(state, "blue")) == ("", "")


@pytest.mark.parametrize("code", ["001", "777"])
def test_a_number_that_is_no_strangers_planet_costs_nothing(code):
    state = ask(pact(spy_cost=5), code)
    assert said(state, "nonsense")
    assert state.menace.happiness == 100


def test_only_three_digits_on_the_lurker_planet_ask_for_anything():
    state = pact(spy_cost=5)
    state.planets[1].code = "009"
    assert (heard(ask(state, "9ab")), 9 in state.empires["red"].planets_seen) == ("", False)


def test_req_and_then_a_number_sends_a_fleet_to_kill_that_planet_and_come_back():
    state = ask(fleets(2, colony(4, "blue"), spy_cost=5), "REQ")
    assert tidings(state).terms.is_listening
    assert said(ask(state, "004"), "attack")
    assert said(host(state), "attack-done")
    assert (state.planets[4].owner, whereabouts(state), state.menace.happiness) == (None, [2, 4], 100)
    assert whereabouts(host(state, 2)) == [2, 2]


def test_req_is_forgotten_after_a_turn():
    state = ask(fleets(2), "REQ", "abc", "009")
    assert said(state, "spy")
    assert whereabouts(state) == [2, 2]


@pytest.mark.parametrize("code", ["001", "005", "777"])
def test_they_attack_only_an_enemys_planet(code):
    state = ask(fleets(2, planet(5)), "REQ", code)
    assert said(state, "nonsense")
    assert whereabouts(state) == [2, 2]


def test_the_last_fleet_will_not_leave():
    state = ask(fleets(1), "REQ", "009")
    assert said(state, "no-fleet")
    assert whereabouts(state) == [2]


@pytest.mark.parametrize(("cost", "left"), [(10, 80), (35, 30)])
def test_each_ship_lost_in_a_foolhardy_attack_angers_them(cost, left):
    state = ask(pact(fortress(3, "blue"), loss_cost=cost), "REQ")
    fleet_in(state, 5, 5, x=2050, hull="scout", ammo=0)
    assert said(ask(state, "003"), "loss")
    assert (len(lurkers(state)), state.menace.happiness) == (1, left)
