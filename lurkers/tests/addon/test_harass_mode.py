"""Harass: whom each fleet picks, and for how long."""

import pytest

from lurkers.rules.model.space import is_within
from lurkers.tests.cast import base, colony
from lurkers.tests.invaders import fleet_in, fortress, host, invaded, lurkers, move, said, tidings

RACES = ("red", "blue", "green", "hardy", "raider", "arctic")  # from the least to the greatest


def cluster(**settings):
    planets = (
        colony(10 * rank + each + 1, race, x=2000 + 40 * each, y=1000 + 300 * rank)
        for rank, race in enumerate(RACES)
        for each in range(rank + 1)
    )
    return invaded("harass", *planets, **settings)


def victims(seed, fleets=1, **settings):
    state = cluster(**settings)
    made = [fleet_in(state, x=1000) for _ in range(fleets)]
    move(state, seed)
    return [each.victim for each in made]


def test_they_appear_on_the_set_turn_at_the_set_distance_from_one_of_the_leaders():
    state = cluster(have_come=False, arrival=3, distance=120, ships=2)
    assert lurkers(host(state)) == []
    (fleet,) = host(state).menace.fleets
    theirs = [each for each in state.planets.values() if each.owner == fleet.victim]
    assert any(is_within(120, fleet.at, each) for each in theirs)
    assert not any(is_within(117, fleet.at, each) for each in theirs)
    assert said(state, "prowl")


def test_a_fleet_picks_at_random_among_the_top_five_by_planets():
    assert {victims(seed)[0] for seed in range(60)} == set(RACES[1:])


@pytest.mark.parametrize(("percent", "picked"), [(50, RACES[2:]), (51, RACES[3:]), (100, RACES[5:])])
def test_empires_far_behind_the_leader_are_spared(percent, picked):
    assert {victims(seed, spared_below=percent)[0] for seed in range(30)} == set(picked)


def test_fleets_pick_for_themselves():
    assert {len(set(victims(seed, fleets=2))) for seed in range(20)} == {1, 2}


def stay(seed):
    """The turns in which a fleet kills red's planets: one a turn, once it has made three jumps."""
    reds = (colony(each, x=2000 + 70 * each) for each in range(1, 14))
    state = invaded("harass", *reds, colony(20, "blue", x=100), target_range=10, repair=100)
    fleet = fleet_in(state, x=1870, victim="red")
    while fleet.victim == "red":
        host(state, seed=seed)
    assert fleet.victim == "blue"
    return 13 - state.scores[-1]["red"].planets


def test_a_fleet_stays_5_to_10_turns_from_first_contact_and_then_picks_another():
    assert {stay(seed) for seed in range(36)} == {5, 6, 7, 8, 9, 10}


def test_mass_drivers_are_contact():
    state = invaded("harass", colony(1), colony(2, "blue"), driver_range=81, driver_damage=10)
    fleet = fleet_in(state, 2, x=1900, victim="red")
    host(state)
    assert 4 <= fleet.stay <= 9
    assert said(state, "contact")


def test_the_rule_on_starbases_is_that_of_a_team_game():
    def target(seed, strong):
        starbase = fortress(2) if strong else colony(2, base=base())
        state = invaded("harass", colony(1), starbase, colony(3, "blue"), prime_bases="yes")
        fleet = fleet_in(state, x=1500, victim="red")
        move(state, seed)
        return fleet.target

    assert {target(seed, False) for seed in range(8)} == {2}
    assert {target(seed, True) for seed in range(8)} == {1}


def test_a_fleet_gives_up_on_an_empire_that_it_cannot_touch():
    state = invaded("harass", fortress(1), colony(2, "blue"))
    fleet = fleet_in(state, x=1500, victim="red")
    assert (host(state, 2) and fleet.victim, fleet.target) == ("blue", 2)


def test_they_grow_by_their_kills():
    state = invaded("harass", colony(1), colony(2), colony(3, "blue"), kills_per_ship=1)
    fleet_in(state, victim="red")
    assert len(lurkers(host(state))) == 2


def test_the_game_goes_on_without_them_once_they_are_destroyed():
    state = invaded("harass", fortress(1), colony(2, "blue"))
    fleet_in(state, hull="scout", ammo=0, victim="red", target=1)
    host(state, 3)
    assert (lurkers(state), tidings(state).are_destroyed, state.ending) == ([], True, None)
