"""Ally: deliveries, missions, size and growth, and the tone that tells of their mood."""

import pytest

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.menace import Errand
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import point_of
from lurkers.tests.cast import colony, planet, ship
from lurkers.tests.invaders import heard, host, lurkers, move, pact, said, tidings

DUE = {"tri": 50, "dur": 40, "mol": 30, "supplies": 20, "clans": 200}
DELIVERY = {f"delivery_{good}": amount for good, amount in DUE.items()}


def owing(**settings):
    """The date is turn 5."""
    return pact(**{"delivery_turns": 3, "ship_reward": 10, "late_cost": 25} | DELIVERY | settings)


def stock(state, **goods):
    state.planets[2].goods = Goods(**DUE | {"clans": 300} | goods)
    return state


@pytest.mark.parametrize(("turns", "reward"), [(3, 10), (5, 4)])
def test_a_delivery_on_its_date_becomes_a_ship(turns, reward):
    state = host(owing(delivery_turns=turns, ship_reward=reward), turns - 1)
    assert said(host(stock(state)), "delivered")
    assert [point_of(each) for each in lurkers(state)] == [point_of(state.planets[2])] * 2
    terms = tidings(state).terms
    assert (terms.due, terms.deliveries, state.menace.happiness) == (2 + 2 * turns, 1, 100 + reward)


def test_they_take_all_the_stock_but_money_and_100_clans():
    move(state := stock(host(owing(), 2), fuel=70, tri=900, clans=5000, money=333))
    assert state.planets[2].goods == Goods(clans=100, money=333)


@pytest.mark.parametrize("good", DUE)
def test_a_short_delivery_is_missed_and_nothing_is_taken(good):
    state = host(owing(**{f"delivery_{good}": DUE[good] + 50}), 2)
    assert said(host(stock(state)), "late")
    assert (state.menace.happiness, tidings(state).terms.due) == (75, 8)
    assert (len(lurkers(state)), state.planets[2].goods.tri) == (1, 50)


def test_what_the_planet_makes_on_the_date_counts():
    state = stock(host(owing(), 2), supplies=0)
    state.planets[2].factories = 20
    assert said(host(state), "delivered")


@pytest.mark.parametrize(("extras", "ships"), [(0, 1), (1, 2), (2, 3)])
def test_early_deliveries_build_so_many_extra_ships(extras, ships):
    state = owing(extra_ships=extras, delivery_turns=9)
    for _ in range(3):
        host(stock(state))
    assert (len(lurkers(state)), state.menace.happiness) == (ships, 90 + 10 * ships)
    assert (state.planets[2].goods.tri, tidings(state).terms.due) == (50, 11)


def test_an_early_delivery_does_not_count_for_the_date():
    state = host(stock(owing(extra_ships=1)))
    assert said(state, "extra")
    assert said(host(state, 2), "late")
    assert tidings(state).terms.extras_left == 1


def test_they_remind_their_ally_two_turns_ahead():
    state = host(owing(delivery_turns=6), 3)
    assert state.turn == 6
    assert "200" not in heard(state)  # the clans are given with the 100 that stay
    assert "300 clans" in heard(state)
    assert said(state, "reminder")


def test_new_ships_make_new_fleets():
    state = owing(extra_ships=1, split_at=2)
    assert tidings(host(stock(state))).fleets == 2


@pytest.mark.parametrize(("reach", "planets"), [(50, {None}), (100, {4}), (200, {6}), (350, {6, 9})])
def test_a_mission_is_for_a_planet_in_range_and_a_strangers_if_possible(reach, planets):
    def errand(seed):
        state = pact(planet(4), colony(6, "blue"), mission_chance=100, mission_range=reach)
        state.menace.terms.errand = None
        return tidings(host(state, seed=seed)).terms.errand

    assert {each and each.planet for each in map(errand, range(10))} == planets


def test_missions_come_by_chance_and_allow_the_set_time():
    assert tidings(host(pact(mission_range=400), 9)).terms.errand is None
    state = pact(mission_chance=100, mission_range=400, mission_turns=7)
    assert tidings(state).terms.errand == Errand(9, due=9)
    assert said(state, "mission")


def on_a_mission(*things, **settings):
    state = pact(*things, **settings)
    state.menace.terms.errand = Errand(9, due=4)
    return state


@pytest.mark.parametrize("reward", [5, 30])
def test_taking_the_planet_pleases_them(reward):
    state = host(on_a_mission(ship(1, x=2400, hull="battleship", beam_type=10), mission_reward=reward))
    state.ships[1].mission = Mission.KILL
    assert said(host(state), "mission-done")
    assert (state.menace.happiness, tidings(state).terms.errand) == (100 + reward, None)


@pytest.mark.parametrize("cost", [5, 30])
def test_a_mission_fails_when_its_time_is_up(cost):
    state = host(on_a_mission(mission_cost=cost))
    assert state.menace.happiness == 100
    assert said(host(state), "mission-failed")
    assert (state.menace.happiness, tidings(state).terms.errand) == (100 - cost, None)


@pytest.mark.parametrize(("least", "cost", "left"), [(2, 7, 100), (3, 7, 86), (3, 20, 60)])
def test_every_turn_below_the_least_size_costs(least, cost, left):
    assert host(pact(least_planets=least, small_cost=cost), 2).menace.happiness == left


@pytest.mark.parametrize(("growth", "cost", "left"), [(1, 9, 100), (2, 9, 91), (2, 40, 60)])
def test_an_empire_must_grow_in_each_period(growth, cost, left):
    state = pact(planet(3), planet(4), growth_planets=growth, growth_turns=2, stagnant_cost=cost)
    state.planets[3].owner, state.planets[3].goods.clans = "red", 100
    assert host(state).menace.happiness == 100
    terms = tidings(host(state)).terms
    assert (state.menace.happiness, terms.growth_goal, terms.growth_due) == (left, 3 + growth, 6)


def test_happiness_rises_no_higher_than_twice_the_setting():
    state = owing(extra_ships=1)
    state.menace.happiness = 195
    assert host(stock(state)).menace.happiness == 200


@pytest.mark.parametrize(
    ("happiness", "tone"), [(125, "sated"), (124, "watchful"), (69, "cold"), (34, "seething")]
)
def test_their_tone_tells_of_their_mood(happiness, tone):
    state = pact(least_planets=5)
    state.menace.happiness = happiness
    assert said(host(state), tone)
