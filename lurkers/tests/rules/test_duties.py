"""Starbases' standing orders."""

import pytest

from lurkers.rules.host import battles, duties
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import SetDuty
from lurkers.rules.model.planet import Duty
from lurkers.rules.model.ship import Mission, Route, Stop
from lurkers.rules.model.space import Point
from lurkers.tests.cast import base, colony, galaxy_of, give, refusal, ship, state_of, told


def on_duty(duty, *things, **keywords):
    give(state := state_of(*things, **keywords), SetDuty(1, duty))
    duties.force_surrenders(galaxy := galaxy_of(state))
    duties.carry_out(galaxy)
    return state


def test_only_a_base_has_a_duty():
    assert refusal(state_of(colony()), SetDuty(1, Duty.REFUEL)) == "Planet 1 has no starbase."


def test_a_base_without_a_duty_does_nothing():
    things = colony(base=base(), fuel=50, money=50, dur=5), ship(1, tri=5), ship(2, "blue", fuel=0)

    state = on_duty(Duty.NONE, *things)

    assert state.planets[1] == colony(base=base(), fuel=50, money=50, dur=5)
    assert list(state.ships.values()) == [ship(1, tri=5), ship(2, "blue", fuel=0)]


def test_refuelling_fills_its_owners_ships_in_order_while_the_fuel_lasts():
    ships = ship(1, "blue"), ship(2, x=2001), ship(3), ship(4), ship(5)

    on_duty(Duty.REFUEL, world := colony(base=base(), fuel=450), *ships)

    assert ([each.goods.fuel for each in ships], world.goods.fuel) == ([100, 100, 500, 150, 100], 0)


@pytest.mark.parametrize(
    ("defence", "money", "dur", "built"), [(0, 95, 50, 9), (0, 500, 4, 4), (197, 500, 50, 3)]
)
def test_fortifying_buys_all_the_defence_that_it_can(defence, money, dur, built):
    on_duty(Duty.FORTIFY, world := colony(base=base(defence=defence), money=money, dur=dur))

    assert world.base.defence == defence + built
    assert (world.goods.money, world.goods.dur) == (money - 10 * built, dur - built)


def test_torpedoes_in_store_are_loaded_into_ships_with_their_tubes_and_room():
    full, other, empty = (ship(n, hull="cruiser", torp_type=kind) for n, kind in ((1, 6), (2, 5), (3, 6)))
    full.goods.tri = 190

    on_duty(Duty.LOAD_TORPEDOES, world := colony(base=base(torpedoes={6: 30, 9: 2})), full, other, empty)

    assert (full.ammo, other.ammo, empty.ammo, world.base.torpedoes) == (10, 0, 20, {9: 2})


def test_freighters_are_unloaded_of_all_but_fuel_unless_they_are_on_a_route():
    freighter, warship = ship(1, tri=5, clans=6, money=7), ship(2, hull="cruiser", tri=5)
    routed = ship(3, tri=5, route=Route([Stop(1)]))

    on_duty(Duty.UNLOAD, world := colony(base=base()), freighter, warship, routed)

    assert (world.goods, freighter.goods) == (Goods(tri=5, clans=106, money=7), Goods(fuel=100))
    assert (warship.goods.tri, routed.goods.tri) == (5, 5)


@pytest.mark.parametrize(("damage", "then"), [(25, 15), (4, 0)])
def test_a_base_repairs_itself_by_10_a_turn(damage, then):
    on_duty(Duty.REPAIR, world := colony(base=base(damage=damage)))

    assert world.base.damage == then


def raided(yard):
    """By a ship with the torpedoes to get through the shield, but not to finish the job."""
    raider = ship(owner="blue", hull="battleship", beams=0, torp_type=10, ammo=8, mission=Mission.KILL)
    battles.fight_planets(galaxy := galaxy_of(colony(base=yard, posts=100), raider))
    return galaxy.state


def test_a_bases_damage_adds_up_from_siege_to_siege():
    raided(whole := base(fighters=60))
    raided(worn := base(fighters=60, damage=5))

    assert 5 < worn.damage == whole.damage + 5


def test_a_base_that_is_never_repaired_breaks_up_at_100():
    state = raided(base(fighters=60, damage=99))

    assert (state.planets[1].owner, state.planets[1].base) == ("red", None)
    assert told(state)[-1] == "The battered starbase of Planet 1 has broken up."


@pytest.mark.parametrize(
    ("fuel", "ours", "theirs", "owner"),
    [
        (0, "abc", "xyz", "red"),
        (1, "abc", "xyz", "blue"),
        (1, "abc", "abc", "red"),
        (1, "abc", "ABC", "blue"),
        (1, "000", "000", "blue"),
        (1, "ATT", "ATT", "blue"),
    ],
)
def test_a_ship_surrenders_if_it_has_no_fuel_or_the_planets_code(fuel, ours, theirs, owner):
    visitor = ship(owner="blue", fuel=fuel, code=theirs)

    on_duty(Duty.FORCE_SURRENDER, colony(base=base(), code=ours), visitor)

    assert visitor.owner == owner


def test_a_ship_that_surrenders_drops_its_orders_and_both_sides_hear():
    visitor = ship(owner="blue", fuel=0, mission=Mission.KILL, enemy="red", warp=9, waypoints=[Point(1, 1)])

    state = on_duty(Duty.FORCE_SURRENDER, colony(base=base()), visitor)

    assert visitor == ship(fuel=0)
    assert told(state) == ["The Blue freighter Ship 1 has surrendered to us at Planet 1."]
    assert told(state, "blue") == ["Ship 1 has surrendered to the Red starbase at Planet 1."]


def test_allies_and_elusive_ships_do_not_surrender():
    ally, elusive = ship(1, "blue", fuel=0), ship(2, "green", code="abc", is_elusive=True)

    on_duty(Duty.FORCE_SURRENDER, colony(base=base(), code="abc"), ally, elusive, allies=("red", "blue"))

    assert (ally.owner, elusive.owner) == ("blue", "green")
