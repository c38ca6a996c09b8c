import pytest

from lurkers.rules.host import alchemy, cargo, dismantling, upkeep
from lurkers.rules.host.sightings import look_around
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.ship import Gift, Mission
from lurkers.rules.model.space import Point
from lurkers.tests.cast import colony, galaxy_of, planet, ship


def after(phase, *things, **keywords):
    galaxy = galaxy_of(*things, **keywords)
    look_around(galaxy)
    phase(galaxy)
    return galaxy.state


def test_a_gift_is_taken_as_far_as_it_fits_and_the_rest_stays_aboard():
    giver, taker = ship(gift=Gift(2, Goods(tri=80, money=5))), ship(2, "blue", hull="scout")
    after(cargo.exchange, giver, taker)
    assert (taker.goods, giver.goods, giver.gift) == (
        Goods(fuel=100, tri=50, money=5),
        Goods(fuel=100, tri=30),
        None,
    )


@pytest.mark.parametrize(
    ("fields", "gathered"),
    [
        ({}, 50),
        ({"owner": "red"}, 50),
        ({"owner": "green"}, 50),
        ({"owner": "blue"}, 0),
        ({"owner": "blue", "code": "abc"}, 50),
    ],
)
def test_gathering_takes_a_planet_that_is_empty_friendly_or_of_the_same_code(fields, gathered):
    below, boat = planet(dur=70, **fields), ship(hull="scout", code="abc", mission=Mission.GATHER_DUR)
    after(cargo.exchange, below, boat, allies=("red", "green"))
    assert (boat.goods.dur, below.goods.dur) == (gathered, 70 - gathered)


def test_money_is_beamed_up_and_down_by_code():
    bank, heir = colony(1, code="bum", money=12_000), ship(1, "blue")
    debtor, payer = colony(2, "blue"), ship(2, x=2050, code="bdm", money=70)
    after(cargo.exchange, bank, heir, debtor, payer)
    assert [each.goods.money for each in (bank, heir, debtor, payer)] == [2000, 10_000, 70, 0]


@pytest.mark.parametrize(
    ("code", "hull", "taker", "money", "ammo"),
    [
        ("btm", "cruiser", {"hull": "cruiser"}, 30, 0),
        ("btt", "cruiser", {"hull": "cruiser"}, 0, 20),
        ("btt", "cruiser", {"hull": "cruiser", "torp_type": 2}, 0, 0),
        ("btf", "carrier", {"hull": "carrier"}, 0, 20),
        ("btt", "carrier", {"hull": "carrier"}, 0, 0),
    ],
)
def test_money_torpedoes_and_fighters_are_given_by_code(code, hull, taker, money, ammo):
    after(
        cargo.exchange,
        giver := ship(hull=hull, code=code, money=30, ammo=20),
        other := ship(2, "blue", **taker),
    )
    assert (other.goods.money, other.ammo, giver.goods.money, giver.ammo) == (
        money,
        ammo,
        30 - money,
        20 - ammo,
    )


@pytest.mark.parametrize(("x", "owner"), [(2000, "blue"), (2001, "red")])
def test_a_ship_is_given_only_to_an_empire_that_is_there(x, owner):
    after(cargo.exchange, present := ship(code="gs2"), ship(2, "blue", x=x))
    assert present.owner == owner


def test_alchemy_makes_one_of_each_metal_from_nine_supplies():
    after(alchemy.transmute, foundry := ship(hull="alchemy", supplies=26))
    assert foundry.goods == Goods(fuel=100, tri=2, dur=2, mol=2, supplies=8)


@pytest.mark.parametrize(
    ("fuel", "after_all"), [(0, Goods(fuel=20, dur=5)), (495, Goods(500, 5, 15, supplies=15))]
)
def test_a_refinery_makes_fuel_of_a_supply_and_a_metal(fuel, after_all):
    after(alchemy.transmute, refinery := ship(hull="refinery", fuel=fuel, supplies=20, tri=10, dur=15))
    assert refinery.goods == after_all


def test_five_supplies_mend_a_point_of_damage():
    after(
        upkeep.repair_with_supplies,
        hurt := ship(1, damage=10, supplies=23),
        scratched := ship(2, damage=1, supplies=23),
    )
    assert [(each.damage, each.goods.supplies) for each in (hurt, scratched)] == [(6, 3), (0, 18)]


def test_torpedoes_are_made_of_cargo_and_money():
    after(
        upkeep.make_torpedoes,
        boat := ship(hull="cruiser", torp_type=3, code="mkt", tri=9, dur=9, mol=9, money=22),
    )
    assert (boat.ammo, boat.goods) == (4, Goods(fuel=100, tri=5, dur=5, mol=5, money=2))


def test_colonising_lands_the_cargo_and_three_quarters_of_the_hull():
    state = after(dismantling.colonise, world := planet(), ship(mission=Mission.COLONISE, clans=40))
    assert (world.owner, world.goods, state.ships) == ("red", Goods(100, 30, 15, 6, clans=40), {})


@pytest.mark.parametrize(
    ("below", "fields"),
    [
        (planet(), {}),
        (colony(owner="blue"), {"clans": 9}),
        (planet(), {"clans": 9, "waypoints": [Point(1, 1)]}),
    ],
)
def test_no_ship_is_dismantled_without_settlers_on_a_foreign_planet_or_in_passing(below, fields):
    assert after(dismantling.colonise, below, ship(mission=Mission.COLONISE, **fields)).ships
