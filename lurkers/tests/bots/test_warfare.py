"""The computer's warships."""

from lurkers.rules.model.ship import Mission
from lurkers.tests.bots.regency import goal_of, home, orders_of, reign, rule, scene, warship
from lurkers.tests.cast import base, colony, planet


def fortress(number=2, **fields):
    return colony(number, "blue", 20_000, posts=100, base=base(defence=200, fighters=60), **fields)


def test_a_warship_takes_a_weak_neighbour_and_garrisons_it():
    state = reign(scene(home(), colony(2, "blue", posts=10), fortress(3, x=3000), warship(), known=[2]), 2)

    assert state.planets[2].owner == "red"
    assert state.planets[2].goods.clans > 40


def test_a_warship_explores_and_plants_an_outpost_on_a_free_planet():
    assert reign(scene(home(), planet(2), warship()), 2).planets[2].owner == "red"


def test_a_base_is_attacked_only_by_a_fleet_that_can_take_it():
    def fleet(count):
        return scene(home(), fortress(), *map(warship, range(1, count + 1)), known=[2], turn=50)

    assert goal_of(rule(fleet(1))) is None
    assert reign(fleet(8), 1).planets[2].owner == "red"


def test_a_fleet_divides_between_weak_planets():
    prey = colony(2, "blue"), colony(3, "blue", x=1950)

    state = rule(scene(home(), *prey, warship(1), warship(2), known=[2, 3]))

    assert {goal_of(state, 1), goal_of(state, 2)} == {2, 3}


def test_an_allys_planet_is_left_alone():
    empires = ("red", "blue", "green")
    things = home(), colony(2, "blue"), colony(3, "green", x=3500), warship()

    state = reign(scene(*things, known=[2], empires=empires, allies=("red", "blue")), 3)

    assert (state.planets[2].owner, state.ships[1].x) == ("blue", 2000)


def test_a_guard_goes_to_the_colony_that_an_enemy_is_nearing():
    raider = warship(2, owner="blue", x=2150, torp_type=4, last_move=(-80, 0))
    guard = warship(hull="battleship", ammo=90)

    assert goal_of(rule(scene(home(), colony(2), colony(3, x=1950), guard, raider))) == 2


def test_no_guard_is_sent_to_a_fight_that_it_would_lose():
    raider = warship(2, owner="blue", hull="battleship", x=2120, last_move=(-80, 0))

    assert goal_of(rule(scene(home(), colony(2), warship(), raider))) is None


def test_a_spent_and_damaged_ship_goes_home_and_is_made_whole():
    state = scene(
        home(base=base(tubes=10, torpedoes={9: 50})), away := planet(2), warship(at=away, ammo=0, damage=40)
    )

    ship = reign(state, 3).ships[1]

    assert (ship.damage, ship.ammo) == (0, 36)


def test_ships_share_their_fuel_so_that_all_can_attack():
    target = colony(2, "blue", x=2150, posts=100, base=base())
    ships = warship(1, fuel=500), *(warship(number, fuel=0) for number in (2, 3))

    state = rule(scene(home(fuel=0), target, *ships, known=[2]))

    assert [goal_of(state, number) for number in (1, 2, 3)] == [2, 2, 2]


def test_an_idle_ship_that_is_low_goes_to_a_colony_with_fuel():
    assert goal_of(rule(scene(home(fuel=0), colony(2, fuel=900), warship(fuel=30)))) == 2


def test_minelayers_hedge_a_colony_when_an_enemy_is_about():
    things = home(owner="minelayer"), warship(owner="minelayer"), warship(2, owner="blue", x=2240)

    assert rule(scene(*things), "minelayer").ships[1].mission is Mission.LAY_MINES


def test_raiders_take_a_base_whole_from_a_cloaked_ship():
    prize = colony(2, "blue", clans=300, posts=50, base=base(defence=200, fighters=60))
    things = home(owner="raider"), prize, warship(owner="raider", hull="cloak"), fortress(3, x=3000)

    reign(scene(*things, known=[2]), 2, seats=["raider"])

    assert (prize.owner, prize.base.fighters) == ("raider", 60)


def test_what_it_cannot_see_changes_none_of_its_orders():
    def orders(*hidden):
        return orders_of(scene(home(), warship(), *hidden))

    ambush = fortress(), warship(2, owner="blue", hull="cloak", x=2040, is_cloaked=True)

    assert orders(*ambush) == orders(planet(2), warship(2, owner="blue", x=3900)) != []
