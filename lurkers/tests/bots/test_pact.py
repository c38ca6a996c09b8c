"""The computer as the Lurkers' ally."""

from lurkers.rules.model.menace import Errand
from lurkers.rules.model.state import Mode
from lurkers.tests.bots.regency import goal_of, home, reign, rule, scene, warship
from lurkers.tests.cast import colony, planet, ship

QUIET = {"arrival": 2, "offer_planets": 2, "offer_range": 70, "least_planets": 0, "growth_planets": 0}
FLEETS = {"ships": 4, "split_at": 4} | {f"hull_{slot}": "lurker-dirge" for slot in range(1, 6)}


def courted(*things, clans=200, known=(), **details):
    """At planet 2, which has nothing to give them."""
    stocked = home(tri=900, dur=900, mol=900, supplies=2000)
    things = stocked, colony(2, clans=clans), colony(9, "blue", x=3900), *things
    details = QUIET | FLEETS | {"mission_chance": 0, "extra_ships": 0, "delivery_turns": 6} | details
    state = scene(*things, known=known, mode=Mode.ALLY, details=details)
    state.empires["red"].homeworld = 1
    return reign(state, 2)


def test_it_accepts_their_offer():
    terms = courted().menace.terms

    assert (terms.ally, terms.planet) == ("red", 2)


def test_it_will_not_give_them_a_populous_world():
    state = courted(clans=20_000)

    assert (state.menace.offer.to, state.menace.terms) == ("red", None)


def test_its_freighters_make_every_delivery_on_its_date():
    state = reign(courted(ship(1), ship(2)), 18)

    assert (state.menace.terms.deliveries, state.tallies.get("deliveries missed")) == (3, None)


def test_it_makes_extra_deliveries_without_missing_the_date():
    state = reign(courted(ship(1), ship(2), extra_ships=1, delivery_turns=10), 10)

    assert (state.tallies["deliveries made"], state.menace.terms.deliveries) == (2, 1)


def test_it_asks_for_a_guard_where_an_enemy_is_too_strong():
    state = courted(colony(3, x=1850), warship(1, owner="blue", hull="battleship", x=1700))

    assert [fleet.post for fleet in reign(state, 1).menace.fleets] == [2, 3]


def test_it_has_them_attack_a_weak_enemy_planet():
    state = reign(courted(colony(3, "blue", x=2120), known=[3]), 3)

    assert (state.tallies["attacks asked for"], state.tallies["planets killed"]) == (1, 1)


def test_a_mission_draws_a_warship_past_nearer_prey():
    state = courted(colony(3, "blue", x=1960), colony(4, "blue", x=2200), known=[3, 4], ships=2)
    state.ships[99], state.menace.terms.errand = warship(99), Errand(4, due=20)

    assert goal_of(rule(state), 99) == 4


def test_a_mission_to_a_free_planet_is_given_to_settlers():
    state = courted(planet(3, x=1960), planet(4, x=2200), delivery_turns=30)
    state.ships[99], state.menace.terms.errand = ship(99), Errand(4, due=20)

    assert goal_of(rule(state), 99) == 4
