"""Who fights whom, on which side, and what is left afterwards."""

import pytest

from lurkers.rules.battle.units import planet_unit, ship_unit
from lurkers.rules.host import battles
from lurkers.rules.model.ship import Mission
from lurkers.tests.cast import CONTENT, base, colony, galaxy_of, natives, ship
from portal.kit.testing import ScriptedDice

KILL = {"mission": Mission.KILL}
MIGHTY = {"hull": "battleship", "beam_type": 10, "torp_type": 10, "ammo": 100} | KILL


def fought(*things, **keywords):
    galaxy = galaxy_of(*things, **keywords)
    battles.fight_ships(galaxy)
    battles.fight_planets(galaxy)
    return galaxy


def sides(galaxy):
    return [(battle.left.id, battle.right.id) for battle in galaxy.battles]


@pytest.mark.parametrize(
    ("ours", "theirs", "count"),
    [
        ({}, {}, 0),
        (KILL, {}, 1),
        ({"enemy": "blue"}, {}, 1),
        ({"enemy": "green"}, {}, 0),
        (KILL, {"x": 2001}, 0),
        (KILL, {"fuel": 0}, 0),
        (KILL | {"fuel": 0}, {}, 0),
        (KILL | {"hull": "freighter"}, {}, 0),
        (KILL | {"code": "abc"}, {"code": "abc"}, 0),
        (KILL | {"code": "NTP"}, {"code": "NTP"}, 1),
        (KILL, {"is_cloaked": True}, 0),
        ({"is_cloaked": True, "enemy": "blue"}, {}, 1),
    ],
)
def test_when_two_ships_fight(ours, theirs, count):
    assert len(fought(ship(**{"hull": "scout"} | ours), ship(2, "blue", **theirs)).battles) == count


def test_allies_do_not_fight():
    assert not fought(ship(**MIGHTY), ship(2, "blue"), colony(owner="blue"), allies=("red", "blue")).battles


def test_the_lowest_battle_value_takes_the_right_against_the_others_in_order():
    prey = ship(2, "blue"), ship(3, "blue", code="900"), ship(4, "blue", code="050")
    assert sides(fought(ship(code="100", **MIGHTY), *prey)) == [(1, 4), (3, 1), (2, 1)]


def test_a_cloaker_meets_the_ship_that_it_intercepts_first():
    ambusher = ship(3, hull="cloak", beam_type=10, mission=Mission.INTERCEPT, target=2, enemy="blue")
    assert sides(fought(ship(1, "blue", code="001"), ship(2, "blue"), ambusher))[0] == (2, 3)


def test_shields_and_ammunition_carry_over():
    galaxy = fought(
        ship(**MIGHTY), *(ship(number, "blue", hull="cruiser", torp_type=4, ammo=20) for number in (2, 3))
    )
    first, second = (battle.right.unit for battle in galaxy.battles)
    assert (first.shield, first.torps) == (100, 100)
    assert second.torps < 100
    assert galaxy.state.ships[1].ammo < second.torps


def test_a_prize_has_ten_crew_and_turns_passive():
    prize = ship(2, "blue", warp=5, enemy="green", crew=1, hull="battleship", beams=0, tubes=0)
    fought(ship(hull="scout", beam_type=2, **KILL), prize)
    assert (prize.owner, prize.crew, prize.warp, prize.enemy) == ("red", 10, 0, None)


@pytest.mark.parametrize(("is_braced", "mass"), [(True, 560), (False, 200)])
def test_a_heavy_ship_on_the_right_may_gain_mass_against_a_carrier(is_braced, mass):
    galaxy = fought(
        ship(hull="cruiser", **KILL), ship(2, "blue", hull="carrier", ammo=40), dice=ScriptedDice(is_braced)
    )
    assert galaxy.battles[0].right.unit.mass == mass


def test_the_engine_shield_counts_against_ships_only():
    galaxy = fought(ship(**MIGHTY), ship(2, "blue"), colony(owner="blue"), engine_shield=50)
    assert (galaxy.battles[0].right.unit.mass, galaxy.battles[1].left.unit.mass) == (650, 500)


@pytest.mark.parametrize(("owner", "beams"), [("red", 3), ("hardy", 8), ("rich", 10)])
def test_damage_costs_weapons(owner, beams):
    assert ship_unit(CONTENT, ship(owner=owner, hull="battleship", damage=75)).beams == beams


def test_the_traits_that_tell_in_battle():
    rich, hardy, pirate = (
        ship_unit(CONTENT, ship(owner=owner, hull="carrier"), shield=50)
        for owner in ("rich", "hardy", "pirate")
    )
    assert (rich.mass, rich.shield, rich.bays, hardy.damage_limit, pirate.kill_factor) == (350, 75, 8, 151, 3)


def test_the_code_ntp_holds_back_torpedoes():
    assert ship_unit(CONTENT, ship(hull="cruiser", ammo=9, code="NTP")).torps == 0


def test_a_hardy_wreck_explodes_once_the_ships_have_fought():
    assert list(fought(ship(1, "hardy", damage=101), ship(2, "hardy", damage=100)).state.ships) == [2]


@pytest.mark.parametrize(
    ("code", "posts", "fuel", "count"),
    [("000", 9, 1, 0), ("ATT", 9, 1, 1), ("ATT", 9, 0, 0), ("NUK", 9, 0, 1), ("NUK", 0, 0, 0)],
)
def test_when_a_planet_attacks(code, posts, fuel, count):
    assert (
        len(fought(colony(code=code, posts=posts), ship(1, "blue", hull="scout", fuel=fuel)).battles) == count
    )


def test_a_base_adds_to_its_planets_strength():
    unit = planet_unit(16, base(beams=8, defence=59, fighters=20))
    assert (unit.mass, unit.beams, unit.beam_type, unit.bays, unit.fighters) == (175, 5, 8, 9, 24)


def test_a_beaten_planet_passes_to_the_victor_with_one_clan():
    fought(world := colony(owner="blue", posts=5, mines=7, base=base(), natives=natives()), ship(**MIGHTY))
    assert (world.owner, world.goods.clans, world.posts, world.mines, world.base) == ("red", 1, 0, 7, None)
    assert (world.natives.clans, world.natives.happiness) == (7500, 60)


def test_a_planet_that_holds_loses_its_bases_fighters_before_its_posts():
    world = colony(owner="blue", posts=100, base=base(defence=200, fighters=60))
    galaxy = fought(world, ship(hull="cruiser", **KILL))
    assert (galaxy.state.ships, world.posts, world.base.defence) == ({}, 100, 200)
    assert world.base.fighters < 60
