"""What is true of the Lurkers' ships and fleets in every mode."""

import pytest

from lurkers.rules.addon.hooks import second_hook
from lurkers.rules.addon.ships import MOST_LURKERS
from lurkers.rules.battle.aggression import in_battle_order
from lurkers.rules.model.menace import LURKER, Blow, Strike
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import Point, is_within, point_of
from lurkers.tests.cast import colony, design, galaxy_of, minefield, planet, ship, told
from lurkers.tests.invaders import fleet_in, fortress, host, invaded, lurkers, move, said, tidings

FAR = (colony(8, "blue", y=3000), colony(9, "blue", y=3000), colony(10, "blue", y=3000))
HULLS = {
    "hull_1": "scout",
    "hull_2": "cruiser",
    "hull_3": "carrier",
    "hull_4": "battleship",
    "hull_5": "cloak",
}


def war(*things, **settings):
    """Red is the weaker."""
    return invaded("team", *things, *(colony(each.id, "blue", y=3000) for each in FAR), **settings)


def arrived(**settings):
    return host(war(colony(1), have_come=False, **settings))


def test_each_ship_is_built_at_random_from_one_of_the_five_slots():
    state = arrived(ships=50, **HULLS)
    built = {(slot, state.ships[number].design.hull) for number, slot in state.menace.fleets[0].ships.items()}
    assert built == {(1, "scout"), (2, "cruiser"), (3, "carrier"), (4, "battleship"), (5, "cloak")}


def test_ships_have_type_9_torpedoes_and_beams_of_types_6_to_10():
    designs = [each.design for each in lurkers(arrived(ships=50))]
    assert {each.beam_type for each in designs} == {6, 7, 8, 9, 10}
    assert {(each.engine, each.beams, each.torp_type, each.tubes) for each in designs} == {(9, 10, 9, 10)}


def test_ships_begin_with_their_load_and_restock_up_to_their_limit():
    loads = {"torpedoes": 20, "most_torpedoes": 33, "fighters": 10, "most_fighters": 40, "restock": 7}
    state = arrived(ships=30, distance=1000, **HULLS, **loads)

    def ammo():
        return [
            {each.ammo for each in lurkers(state) if each.design.hull == hull} for hull in HULLS.values()
        ][:3]

    assert ammo() == [{0}, {20}, {10}]
    host(state)
    assert ammo() == [{0}, {27}, {17}]
    host(state, 4)
    assert ammo() == [{0}, {33}, {40}]


def test_they_repair_recrew_and_refuel_each_turn():
    state = war(colony(1), repair=15)
    fleet_in(state, x=1000)
    (lurker,) = lurkers(state)
    lurker.damage, lurker.crew, lurker.goods.fuel = 40, 100, 0
    host(state)
    assert (lurker.damage, lurker.crew, lurker.goods.fuel) == (25, 250, 500)


@pytest.mark.parametrize(("gap", "turns"), [(81, 1), (82, 2), (300, 4)])
def test_a_fleet_jumps_together_up_to_81_ly_and_shows_no_waypoint(gap, turns):
    state = war(colony(1))
    fleet = fleet_in(state, 5, 5, x=2000 - gap)
    for _ in range(turns):
        assert state.planets[1].owner == "red"
        before = fleet.at
        host(state)
        assert is_within(81, before, fleet.at)
        assert [(point_of(each), each.waypoints) for each in lurkers(state)] == [(fleet.at, [])] * 2
    assert (fleet.at, state.planets[1].owner) == (Point(2000, 2000), None)


def test_their_heading_does_not_point_at_the_target():
    def sidestep(seed):
        fleet = fleet_in(state := war(colony(1)), x=1800)
        move(state, seed)
        return fleet.at.y - 2000

    steps = [sidestep(seed) for seed in range(20)]
    assert min(steps) < -20
    assert max(steps) > 20


def test_they_do_not_stop_at_a_planet_that_is_in_the_way():
    fleet = fleet_in(state := war(colony(1), colony(2, "blue", x=1919)), x=1838)
    host(state)
    assert fleet.at != Point(1919, 2000)
    assert state.planets[2].owner == "blue"


def test_mines_webs_and_tows_do_not_hold_them():
    tower = ship(1, x=1930, mission=Mission.TOW, target=2, warp=9, waypoints=[Point(1900, 2000)])
    fields = minefield(1, units=22_500), minefield(2, units=22_500, is_web=True)
    state = war(colony(1), tower, *fields)
    fleet_in(state, x=1930)
    (lurker,) = lurkers(host(state))
    assert (point_of(lurker), lurker.damage, state.planets[1].owner) == (Point(2000, 2000), 0, None)


def test_a_captured_ship_destroys_itself_in_the_same_turn():
    pirate = ship(1, "pirate", hull="battleship", beam_type=9, torp_type=4, ammo=100)
    state = war(colony(1), pirate)
    fleet_in(state, hull="cruiser", ammo=0, target=1)
    lurkers(state)[0].crew = 1
    host(state)
    assert list(state.ships) == [1]
    assert any("captured" in words for words in told(state, "pirate"))
    assert any("has destroyed itself" in words for words in told(state, "pirate"))


def test_they_keep_no_prize():
    state = war(colony(1), ship(1, x=1500))
    fleet_in(state, x=1500)
    state.ships[1].owner = LURKER
    second_hook(galaxy_of(state))
    assert list(state.ships) == [2]


def test_they_leave_no_clans_and_the_victims_allies_hear_of_it():
    state = war(colony(1, clans=5000), colony(2, x=3000), colony(3, "green", y=1000), allies=("red", "blue"))
    fleet_in(state, x=1950, target=1)
    host(state)
    assert (state.planets[1].owner, state.planets[1].goods.clans) == (None, 0)
    assert said(state, "kill")
    assert tidings(state).strikes == tidings(state, "blue").strikes == [Strike(2, 1, Blow.KILL)]
    assert tidings(state, "green").strikes == []


def test_a_planet_that_withstands_them_is_marked_for_four_turns():
    state = war(fortress(1))
    fleet_in(state, hull="scout", ammo=0, target=1)
    fleet_in(state, x=100, y=100)
    assert tidings(host(state, 4)).strikes == [Strike(2, 1, Blow.ATTACK)]
    assert tidings(host(state)).strikes == []


@pytest.mark.parametrize(("ships", "split_at", "sizes"), [(5, 6, [5]), (6, 6, [3, 3]), (8, 4, [2, 2, 2, 2])])
def test_a_fleet_splits_in_two_at_its_limit(ships, split_at, sizes):
    assert [len(each.ships) for each in arrived(ships=ships, split_at=split_at).menace.fleets] == sizes


@pytest.mark.parametrize(("kills_per_ship", "sizes"), [(1, [2, 3]), (2, [1, 2]), (3, [1, 1])])
def test_they_build_a_ship_for_every_so_many_planets(kills_per_ship, sizes):
    state = war(colony(1), colony(2), kills_per_ship=kills_per_ship)
    fleet = fleet_in(state, x=2025)
    assert [len(fleet.ships) for _ in range(2) if host(state)] == sizes


def test_they_build_no_more_than_a_hundred():
    state = war(colony(1), kills_per_ship=1)
    for _ in range(2):
        fleet_in(state, *[5] * (MOST_LURKERS // 2), target=1)
    assert len(lurkers(host(state))) == 100


def test_a_fleet_that_is_low_on_arms_waits_in_open_space_for_a_turn_or_two():
    def turns_to_kill(seed, rearm_below):
        state = war(colony(1), planet(2), rearm_below=rearm_below, restock=30)
        fleet = fleet_in(state, x=2000, ammo=10, target=1)
        while move(state, seed) and (fleet.rest or fleet.at != Point(2000, 2000)):
            fleet.at, state.turn = Point(2000, 2000), state.turn + 1
        return state.turn

    assert {turns_to_kill(seed, 40) for seed in range(8)} == {1}
    assert {turns_to_kill(seed, 41) for seed in range(8)} == {2, 3}


def test_they_do_not_wait_for_arms_that_will_never_come():
    fleet_in(state := war(colony(1), rearm_below=100, restock=0), ammo=50)
    assert host(state).planets[1].owner is None


def test_the_strongest_ship_leads_where_the_weakest_would_die():
    state = war(colony(1, clans=1000, posts=70))
    fleet_in(state, 5, 5, target=1)
    state.ships[1].design, state.ships[1].ammo, state.ships[1].crew = design("scout"), 0, 100
    move(state)
    assert [each.id for each in in_battle_order(lurkers(state))] == [2, 1]


def test_no_friendly_code_buys_peace():
    state = war(colony(1, code="001"), ship(1, hull="scout", code="002"))
    fleet_in(state, target=1)
    host(state)
    assert (state.planets[1].owner, 1 in state.ships) == (None, False)
