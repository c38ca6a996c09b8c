"""The five abilities, each only for its slot and in its modes."""

import pytest

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.menace import Blow, Slot, Station
from lurkers.rules.model.space import Point, is_within, point_of
from lurkers.tests.cast import colony, natives, planet, ship, told
from lurkers.tests.invaders import fleet_in, host, invaded, move, pact, tidings

MODES = ("team", "harass", "ally")
THERE = {"x": 2050, "y": 2000}  # the Lurker planet of a pact


def attacking(mode, slots, *things, x, **settings):
    """A fleet is on its way to planet 5, which is blue's."""
    if mode == "ally":
        state = pact(**settings)
        state.planets = dict(sorted((state.planets | {each.id: each for each in things}).items()))
    else:
        state = invaded(mode, colony(1), *things, **settings)
    fleet_in(state, *slots, x=x, y=3000, target=5, victim="blue")
    return state


def prey(**fields):
    return colony(5, "blue", x=2081, y=3000, **fields)


@pytest.mark.parametrize("mode", MODES)
def test_fear_falls_on_enemy_planets_that_a_jump_passes(mode):
    near, far = colony(6, "blue", x=2040, y=3020, natives=natives()), colony(7, "blue", x=2040, y=3021)
    state = attacking(mode, [Slot.FEAR_MONGER] * 2, prey(), near, far, x=2000, fear=6, fear_range=20)
    move(state)
    assert (near.happiness, near.natives.happiness, far.happiness) == (88, 68, 100)
    assert (6, Blow.FEAR) in [(each.planet, each.blow) for each in tidings(state, "blue").strikes]


def test_fear_spares_the_ally_and_the_sheltered():
    state = pact(fear=6, fear_range=200)
    fleet_in(state, Slot.FEAR_MONGER, **THERE)
    move(state)
    assert state.planets[2].happiness == 100
    state = attacking("team", [Slot.FEAR_MONGER], prey(), x=2081, fear=6, fear_range=200)
    state.menace.station = Station(Point(2081, 3000), 50)
    move(state)
    assert state.planets[5].happiness == 100


@pytest.mark.parametrize("mode", MODES)
def test_mass_drivers_kill_a_share_of_everything_on_the_target(mode):
    target = prey(clans=1000, mines=100, factories=50, posts=20, natives=natives(clans=8000))
    state = attacking(mode, [Slot.MASS_DRIVER] * 2, target, x=1970, driver_damage=50, driver_range=81)
    move(state)
    assert point_of(target) != state.menace.fleets[-1].at
    assert (target.mines, target.factories, target.posts) == (25, 13, 5)
    assert (target.goods.clans, target.natives.clans) == (250, 2000)
    assert "We lost 127 structures, 750 clans and 6,000 native clans." in " ".join(told(state, "blue"))


def test_mass_drivers_need_to_be_in_range():
    move(attacking("team", [Slot.MASS_DRIVER], target := prey(), x=1970, driver_damage=50, driver_range=29))
    assert target.goods.clans == 100


def test_other_slots_neither_frighten_nor_bombard():
    settings = {"fear": 9, "fear_range": 99, "driver_damage": 50, "driver_range": 99}
    move(attacking("team", [3, 4, 5], target := prey(), x=2000, **settings))
    assert (target.happiness, target.goods.clans) == (100, 100)


QUAKES = {"sink_minerals": 25, "sink_structures": 50, "sink_natives": 300}


def ruin(**fields):
    stock = {"fuel": 400, "tri": 200, "dur": 100, "mol": 40, "supplies": 80}
    return planet(6, y=3000, mines=20, factories=10, natives=natives(**fields), density=Goods(), **stock)


@pytest.mark.parametrize("mode", ["team", "harass"])
def test_a_sinker_buries_the_minerals_of_the_empty_planet_where_it_begins_a_turn(mode):
    move(attacking(mode, [Slot.SINKER], prey(), empty := ruin(clans=1000), x=2250, **QUAKES))
    assert empty.goods == Goods(300, 150, 75, 30, supplies=80)
    assert empty.ground == Goods(1100, 1050, 1025, 1010)
    assert (empty.mines, empty.factories, empty.natives.clans) == (10, 5, 700)


def test_a_sinker_can_wipe_out_the_natives():
    move(attacking("team", [Slot.SINKER] * 2, prey(), empty := ruin(clans=600), x=2250, **QUAKES))
    assert empty.natives is None


def test_a_sinker_works_as_it_ends_a_turn_on_a_kill_and_again_as_it_leaves():
    state = attacking("team", [Slot.SINKER], target := prey(tri=1600), x=2000, **QUAKES)
    assert [target.goods.tri for _ in range(3) if host(state)] == [1200, 900, 900]


@pytest.mark.parametrize(("mode", "slot"), [("ally", Slot.SINKER), ("team", Slot.CATAPULT)])
def test_nothing_sinks_in_ally_or_for_another_slot(mode, slot):
    move(attacking(mode, [slot], prey(), empty := ruin(), x=2250, **QUAKES))
    assert empty.goods.tri == 200


def visitors(state, *owners, at):
    first = state.last_ship + 1
    ships = [ship(first + index, owner, at=at, is_cloaked=True) for index, owner in enumerate(owners)]
    state.ships |= {each.id: each for each in ships}
    state.last_ship += len(ships)
    return ships


def bubble(seed, mode="ally", slot=Slot.CATAPULT, **settings):
    corners = planet(3, x=1000, y=1000), planet(4, x=3000, y=4000)
    state = attacking(mode, [slot], target := prey(), *corners, x=2000, **settings)
    ships = visitors(state, "red", "blue", "blue", "blue", at=target)
    move(state, seed)
    return [each for each in ships if point_of(each) != point_of(target)]


@pytest.mark.parametrize(("most", "distance"), [(2, 150), (3, 400)])
def test_a_catapult_throws_so_many_enemy_ships_so_far_cloaked_or_not(most, distance):
    thrown = bubble(0, catapult_ships=most, catapult_distance=distance)
    assert [each.owner for each in thrown] == ["blue"] * most
    (landing,) = {point_of(each) for each in thrown}
    assert is_within(distance, landing, Point(2081, 3000))
    assert not is_within(distance - 2, landing, Point(2081, 3000))


def test_a_catapult_picks_its_ships_and_its_heading_at_random():
    thrown = [bubble(seed, catapult_ships=1, catapult_distance=200)[0] for seed in range(12)]
    assert len({each.id for each in thrown}) == 3
    assert {(each.x > 2081, each.y > 3000) for each in thrown} == {(x, y) for x in (0, 1) for y in (0, 1)}


def test_no_ship_lands_more_than_100_ly_off_the_map():
    def landing(seed):
        state = pact(catapult_ships=1, catapult_distance=1000)
        fleet_in(state, Slot.CATAPULT, **THERE)
        (visitor,) = visitors(state, "blue", at=state.planets[2])
        move(state, seed)
        return visitor

    for place in map(landing, range(12)):  # the map is the line from (2000, 2000) to (2400, 2000)
        nearest = Point(min(2400, max(2000, place.x)), 2000)
        assert is_within(100, place, nearest)
        assert not is_within(97, place, nearest)


@pytest.mark.parametrize(("mode", "slot"), [("team", 4), ("harass", 4), ("ally", 5)])
def test_only_slot_4_throws_ships_and_only_in_ally(mode, slot):
    assert bubble(0, mode, slot, catapult_ships=3, catapult_distance=200) == []


@pytest.mark.parametrize(("slot", "cheer", "after"), [(5, 7, (57, 100)), (5, 2, (52, 97)), (3, 7, (50, 95))])
def test_slot_5_cheers_the_allys_planet_below_it(slot, cheer, after):
    state = pact(cheer=cheer)
    (fleet,) = state.menace.fleets
    fleet.ships = dict.fromkeys(fleet.ships, slot)
    home = state.planets[2]
    home.happiness, home.natives, state.planets[1].happiness = 50, natives(happiness=95), 50
    move(state)
    assert (home.happiness, home.natives.happiness, state.planets[1].happiness) == (*after, 50)


@pytest.mark.parametrize("mode", MODES)
def test_slot_5_cheers_no_enemy(mode):
    move(attacking(mode, [Slot.COMFORTER], target := prey(happiness=50), x=2000, cheer=7))
    assert target.happiness == 50
