"""The computer's colonies and freighters."""

from lurkers.rules.model.orders import SetRoute
from lurkers.rules.model.ship import Stop
from lurkers.tests.bots.regency import goal_of, home, reign, rule, scene, warship
from lurkers.tests.cast import colony, give, natives, planet, ship


def test_a_freighter_settles_one_free_planet_after_another_with_the_means_to_build():
    state = reign(scene(home(), planet(2), planet(3), ship()), 4)

    assert [each.owner for each in state.planets.values()] == ["red"] * 3
    assert state.planets[2].factories >= 20


def test_two_freighters_do_not_make_for_the_same_free_planet():
    state = rule(scene(home(), planet(2), planet(3, x=1940), ship(1), ship(2)))

    assert {goal_of(state, 1), goal_of(state, 2)} == {2, 3}


def test_settlers_shun_a_planet_that_is_known_to_eat_them():
    state = scene(home(), planet(2, natives=natives("amorphous")), planet(3, x=1850), ship(), known=[2])

    assert goal_of(rule(state)) == 3


def test_no_more_settlers_are_landed_than_the_climate_will_bear():
    state = rule(scene(home(), cold := planet(2, temp=0), ship(at=cold, clans=500)))

    assert state.ships[1].drop.clans == 29  # a tenth of 30 would die, and only 2 are sheltered


def test_a_freighter_keeps_clear_of_an_enemy_warship():
    state = scene(home(), planet(2), planet(3, x=1850), ship(), warship(2, owner="blue", x=2100))

    assert goal_of(rule(state)) == 3


def test_metal_and_money_are_hauled_to_the_yard():
    mine = colony(2, clans=200, factories=100, tri=500, money=3000, fuel=200)

    state = reign(scene(home(money=0), mine, ship()), 3)

    assert state.planets[1].goods.tri >= 500
    assert state.planets[1].goods.money >= 2000


def test_natives_get_the_colonists_to_gather_their_tax():
    rich = colony(2, clans=100, natives=natives(clans=80_000, government=7))

    state = reign(scene(home(), rich, ship()), 3)

    assert state.planets[2].goods.clans >= 700  # 80,000 × 7 × 7 / 5000 is 784


def test_taxes_are_paid_and_nobody_is_made_unhappy():
    state = reign(scene(world := home(natives=natives(clans=50_000))), 10)

    assert min(world.tax, world.natives.tax) > 0
    assert min(world.happiness, world.natives.happiness) >= 70
    assert state.planets[1].factories == 100


def test_a_freighter_without_fuel_beams_some_up_from_an_empty_planet_and_comes_home():
    state = scene(home(), wild := planet(2, fuel=80, natives=natives("amorphous")), ship(at=wild, fuel=0))

    assert reign(state, 2).ships[1].x == 2000


def test_a_players_route_is_left_running():
    state = scene(home(), colony(2), planet(3), ship())
    give(state, SetRoute(1, (Stop(2), Stop(1))))

    assert rule(state).ships[1].route.stops == [Stop(2), Stop(1)]
