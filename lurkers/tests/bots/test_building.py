"""The computer's bases, and what they build."""

from lurkers.rules.model.entries import Role
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.planet import Duty
from lurkers.tests.bots.regency import home, reign, rule, scene, warship
from lurkers.tests.cast import CONTENT, base, colony, ship

METALS = {"tri": 2000, "dur": 2000, "mol": 2000}


def role_on_order(state):
    keel = rule(state).planets[1].base.keel
    return keel and CONTENT.hulls[keel.hull].role


def test_an_empire_without_freighters_builds_one_first():
    assert role_on_order(scene(home(**METALS))) is Role.FREIGHTER


def test_with_freighters_enough_it_builds_the_strongest_warship_for_its_money():
    assert role_on_order(scene(home(money=4500, **METALS), ship(1), ship(2))) in (
        Role.BATTLESHIP,
        Role.CARRIER,
    )


def test_it_saves_for_a_good_ship_rather_than_build_a_poor_one():
    assert role_on_order(scene(home(money=400, supplies=0, **METALS), ship(1), ship(2))) is None


def test_a_third_planet_earns_a_second_base_whose_price_freighters_bring():
    state = scene(home(money=4000, **METALS), colony(2), colony(3, x=1950), ship(1), ship(2))

    assert sum(bool(each.base) for each in reign(state, 4).planets.values()) == 2


def test_an_empire_that_has_lost_its_only_base_founds_another():
    assert rule(scene(colony(money=500, supplies=600, **METALS))).planets[1].is_building_base


def test_a_base_is_fortified_only_when_an_enemy_is_near():
    def defence(x):
        enemy = warship(owner="blue", x=x)
        return rule(scene(home(base=base(), dur=100), enemy)).planets[1].base.defence

    assert defence(2080) > defence(2290) == 0


def test_a_damaged_base_repairs_itself():
    assert rule(scene(home(base=base(damage=30)))).planets[1].base.duty is Duty.REPAIR


def test_a_sound_base_keeps_the_duty_that_a_player_gave_it():
    assert rule(scene(home(base=base(duty=Duty.REFUEL)))).planets[1].base.duty is Duty.REFUEL


def test_a_large_fleet_with_dry_wells_gets_a_refinery():
    fleet = [ship(number, fuel=0) for number in range(1, 16)]

    state = rule(scene(home(fuel=0, ground=Goods(), money=4000, **METALS), *fleet))

    assert state.planets[1].base.keel.hull == "refinery"
