"""Ally: the offer, the betrayal and the search for another."""

import pytest

from lurkers.rules.model.menace import LURKER, Offer
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import point_of
from lurkers.tests.cast import colony, ship
from lurkers.tests.invaders import heard, host, invaded, lurkers, pact, said, tidings


def courted(*things, seed=0, **settings):
    """Only red is large enough."""
    planets = colony(1), colony(2, code="ATT"), colony(3), colony(9, "blue")
    state = invaded("ally", *planets, *things, have_come=False, **{"offer_planets": 2} | settings)
    return host(state, seed=seed)


def test_they_appear_with_their_ships_at_the_planet_of_the_offer():
    state = courted(arrival=3, ships=4)
    assert tidings(state).offer is None
    assert tidings(host(state)).offer == Offer("red", 2, due=4)
    assert [point_of(each) for each in lurkers(state)] == [point_of(state.planets[2])] * 4
    assert "ACC on Planet 2 (002) by turn 4" in heard(state)
    assert (tidings(state, "blue").offer, tidings(state, "blue").messages) == (None, [])


@pytest.mark.parametrize(("reach", "sites"), [(49, {1}), (50, {2}), (100, {2, 3})])
def test_the_planet_is_near_the_homeworld_and_is_not_that_if_there_is_another(reach, sites):
    assert {courted(seed=seed, offer_range=reach).menace.offer.planet for seed in range(12)} == sites


@pytest.mark.parametrize(("least", "asked"), [(1, {"red", "blue"}), (3, {"red"}), (4, {None})])
def test_they_ask_at_random_among_the_empires_that_are_large_enough(least, asked):
    offers = (courted(seed=seed, offer_planets=least).menace.offer for seed in range(12))
    assert {offer and offer.to for offer in offers} == asked


def test_there_is_a_truce_while_the_offer_stands():
    state = courted(ship(1, x=2050, hull="cruiser", mission=Mission.KILL), fear=9, fear_range=200, ships=9)
    assert "battles" not in host(state).tallies
    assert state.planets[1].happiness == 100


@pytest.mark.parametrize("delay", [0, 1])
def test_acc_within_two_turns_makes_the_alliance(delay):
    state = host(courted(delivery_turns=6, extra_ships=2), delay)
    state.planets[2].code = "ACC"
    terms = tidings(host(state)).terms
    assert (terms.planet, terms.since, terms.due, terms.extras_left) == (2, 2 + delay, 8 + delay, 2)
    assert (tidings(state).offer, tidings(state).fleets, state.planets[2].code) == (None, 1, "000")
    assert (tidings(state, "blue").terms, tidings(state, "blue").fleets) == (None, 0)


def test_acc_on_another_planet_or_too_late_does_nothing():
    state = courted()
    state.planets[1].code = "ACC"
    assert said(host(state, 2), "spurned")
    assert (lurkers(state), state.empires["red"].trusts, tidings(state).are_destroyed) == ([], [], False)
    state.planets[2].code = "ACC"
    assert tidings(host(state)).terms is None


def test_nobody_is_asked_twice_before_all_have_been():
    state = invaded("ally", colony(1), colony(5, "blue"), colony(9, "green"), have_come=False)
    asked = [host(state, 3 if each else 1).menace.offer.to for each in range(9)]
    assert [sorted(asked[start : start + 3]) for start in (0, 3, 6)] == [["blue", "green", "red"]] * 3


def test_their_happiness_begins_within_a_fifth_of_the_setting():
    def first(seed):
        (state := courted(patience=200)).planets[2].code = "ACC"
        return host(state, seed=seed).menace.happiness

    found = {first(seed) for seed in range(10)}
    assert len(found) > 3
    assert found <= set(range(160, 241))


def betrayed(**settings):
    reds = (colony(1, x=2050, y=2059), *(colony(each) for each in range(3, 9)))
    return host(pact(*reds, delivery_turns=1, delivery_tri=999, late_cost=100, **settings))


def test_at_no_happiness_they_turn_on_their_ally():
    state = betrayed()
    assert said(state, "betrayal")
    assert (tidings(state).terms, tidings(state).is_punished) == (None, True)
    assert (state.empires["red"].trusts, tidings(state, "blue").is_punished) == ([], False)


def test_with_any_happiness_left_they_stay():
    state = host(pact(delivery_turns=1, delivery_tri=999, late_cost=99))
    assert tidings(state).terms


@pytest.mark.parametrize("turns", [2, 4])
def test_they_punish_for_so_many_turns_then_vanish_and_ask_another(turns):
    state = host(betrayed(wrath_turns=turns, target_range=10, ships=2), turns)
    assert state.scores[-1]["red"].planets == 8 - turns
    assert said(state, "departure")
    assert (lurkers(state), tidings(state).is_punished) == ([], False)
    assert all(each.owner != LURKER for each in state.empires["red"].ships_seen.values())
    assert (host(state).menace.offer.to, len(lurkers(state))) == ("blue", 2)


def test_losing_the_lurker_planet_ends_the_alliance():
    state = pact()
    state.planets[2].owner, state.planets[2].goods.clans = None, 0
    assert tidings(host(state)).is_punished
