import pytest

from lurkers.rules.host import shipyards
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import Buy, Dock, Item, LayKeel
from lurkers.rules.model.planet import Tech
from lurkers.rules.model.ship import Design
from lurkers.tests.cast import base, colony, design, galaxy_of, give, natives, refusal, ship, state_of, told

PLENTY = {"money": 10_000, "tri": 1000, "dur": 1000, "mol": 1000}
CRUISER = Design("cruiser", engine=5, beam_type=4, beams=3, torp_type=6, tubes=2)
CRUISER_PRICE = Goods(  # the hull, two engines, three beams and two tubes
    money=100 + 2 * 25 + 3 * 10 + 2 * 20,
    tri=40 + 2 * 3 + 3 * 1 + 2 * 1,
    dur=20 + 2 * 3 + 3 * 12 + 2 * 4,
    mol=8 + 2 * 7 + 3 * 1 + 2 * 1,
)


def spent(world):
    return Goods(clans=100, **PLENTY) - world.goods


@pytest.mark.parametrize(
    ("species", "tech"),
    [
        ("humanoid", (10, 1, 1, 1)),
        ("mechanoid", (1, 10, 1, 1)),
        ("amphibian", (1, 1, 10, 1)),
        ("siliconoid", (1, 1, 1, 10)),
        ("avian", (1, 1, 1, 1)),
    ],
)
def test_a_new_base_has_tech_10_in_what_its_natives_know(species, tech):
    state = state_of(world := colony(natives=natives(species), **PLENTY))
    give(state, Buy(1, Item.BASE, 1))

    shipyards.found_bases(galaxy_of(state))

    assert (world.base, world.is_building_base) == (base(*tech), False)


def test_a_ship_costs_its_hull_all_its_engines_and_the_weapons_chosen():
    give(state_of(world := colony(base=base(5, 5, 3, 5), **PLENTY)), LayKeel(1, CRUISER))

    assert (spent(world), world.base.keel) == (CRUISER_PRICE, CRUISER)


def test_a_keel_buys_the_tech_that_it_needs():
    give(state_of(world := colony(base=base(3, 10, 1, 4), **PLENTY)), LayKeel(1, CRUISER))

    assert spent(world) == CRUISER_PRICE + Goods(money=(300 + 400) + (100 + 200) + 400)
    assert list(world.base.tech.values()) == [5, 10, 3, 5]


def test_cancelling_a_keel_refunds_it_with_its_tech():
    give(state_of(world := colony(base=base(), **PLENTY)), LayKeel(1, CRUISER), LayKeel(1, None))

    assert (spent(world), world.base) == (Goods(), base())


def test_tech_that_was_bought_by_hand_stays_when_the_keel_goes():
    state = state_of(world := colony(base=base(), **PLENTY))

    give(state, Buy(1, Item.HULL_TECH, 2), LayKeel(1, CRUISER), LayKeel(1, None))

    assert (spent(world), world.base.tech[Tech.HULLS]) == (Goods(money=300), 3)


def test_the_tech_of_a_ship_on_order_cannot_be_handed_back():
    give(state := state_of(colony(base=base(), **PLENTY)), LayKeel(1, CRUISER))

    assert refusal(state, Buy(1, Item.HULL_TECH, -1)).startswith("That tech is in use")


def test_a_second_keel_is_paid_from_the_refund_of_the_first():
    world = colony(base=base(5, 5, 3, 5), goods=CRUISER_PRICE + Goods(clans=1))

    give(state_of(world), LayKeel(1, CRUISER), LayKeel(1, Design("freighter", 1)))

    assert world.goods == CRUISER_PRICE - Goods(money=102, tri=50, dur=22, mol=8) + Goods(clans=1)


def test_a_keel_that_cannot_be_paid_for_leaves_the_first_in_place():
    state = state_of(colony(base=base(5, 5, 3, 5), goods=CRUISER_PRICE + Goods(clans=1)))
    give(state, LayKeel(1, CRUISER))

    assert refusal(state, LayKeel(1, design("battleship"))).startswith("Planet 1 is short of")


@pytest.mark.parametrize(
    ("wanted", "sentence"),
    [
        (Design("dory", 1), "Your starbases cannot build that hull."),
        (Design("nothing", 1), "Your starbases cannot build that hull."),
        (Design("cruiser", 1, 1, 5), "The Cruiser has room for 4 beams."),
        (Design("carrier", 1, torp_type=1, tubes=1), "The Carrier has room for no tubes."),
        (Design("cruiser", 1, beams=2), "Choose a type of beam."),
    ],
)
def test_a_design_must_fit_one_of_the_races_hulls(wanted, sentence):
    assert refusal(state_of(colony(base=base(), **PLENTY)), LayKeel(1, wanted)) == sentence


def test_only_a_base_builds_ships():
    assert refusal(state_of(colony(**PLENTY)), LayKeel(1, CRUISER)) == "Planet 1 has no starbase."


def test_a_base_launches_one_ship_a_turn_crewed_and_empty():
    galaxy = galaxy_of(colony(2, base=base(keel=CRUISER)), ship(7))

    shipyards.build_ships(galaxy)
    shipyards.build_ships(galaxy)

    assert galaxy.ships[1:] == [ship(8, x=2050, name="Cruiser 8", design=CRUISER, fuel=0)]
    assert told(galaxy.state) == ["Planet 2 has launched Cruiser 8."]


def test_with_500_ships_in_the_cluster_keels_wait_and_the_lurkers_do_not_count():
    yards = [colony(number, base=base(keel=CRUISER)) for number in (1, 2, 3)]
    galaxy = galaxy_of(*yards, *map(ship, range(1, 500)), ship(500, "lurkers"))

    shipyards.build_ships(galaxy)

    assert (len(galaxy.ships), sum(bool(each.base.keel) for each in yards)) == (501, 2)


def serviced(*things, order):
    give(state := state_of(*things), order)
    shipyards.service_ships(galaxy_of(state))
    return state


def test_the_dock_repairs_and_recrews_one_ship_once():
    wreck, other = ship(1, damage=80, crew=3), ship(2, damage=80)

    serviced(world := colony(base=base()), wreck, other, order=Dock(1, 1))

    assert (wreck.damage, wreck.crew, other.damage, world.base.service) == (0, 100, 80, None)


def test_recycling_gives_back_the_metals_the_cargo_and_the_torpedoes_but_not_the_price():
    old = ship(design=CRUISER, fuel=30, money=7, ammo=5)

    state = serviced(world := colony(base=base(torpedoes={6: 1})), old, order=Dock(1, 1, recycles=True))

    assert world.goods == Goods(fuel=30, tri=51, dur=70, mol=27, clans=100, money=7)
    assert (world.base.torpedoes, state.ships) == ({6: 6}, {})


def test_a_recycled_carriers_fighters_join_the_base_up_to_its_limit():
    world = colony(base=base(fighters=50))

    serviced(world, ship(hull="carrier", ammo=30), order=Dock(1, 1, recycles=True))

    assert world.base.fighters == 60


def test_the_dock_takes_only_its_owners_ships_that_are_there():
    state = state_of(colony(base=base()), ship(1, x=2001), ship(2, "blue"))

    assert refusal(state, Dock(1, 1)) == "Ship 1 is not at Planet 1."
    assert refusal(state, Dock(1, 2, recycles=True)) == "That is not one of your ships."


def test_a_ship_that_has_been_given_away_since_the_order_is_not_recycled():
    state = state_of(colony(base=base()), given := ship())
    give(state, Dock(1, 1, recycles=True))
    given.owner = "blue"

    shipyards.service_ships(galaxy_of(state))

    assert list(state.ships) == [1]
