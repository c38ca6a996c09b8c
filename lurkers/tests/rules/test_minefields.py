import pytest

from lurkers.rules.host import minefields, movement, towing
from lurkers.rules.model.ship import Mission
from lurkers.rules.model.space import Point
from lurkers.tests.cast import colony, galaxy_of, minefield, ship, told
from portal.kit.testing import ScriptedDice

HIT, MISS = 0, 999


def after(phase, *things, **keywords):
    phase(galaxy := galaxy_of(*things, **keywords))
    return galaxy.state


def units_in(state):
    return [field.units for field in state.fields.values()]


def layer(**fields):
    return ship(**{"hull": "cruiser", "torp_type": 3, "ammo": 120, "mission": Mission.LAY_MINES} | fields)


def sweeper(**fields):
    return ship(hull="cruiser", beam_type=5, mission=Mission.MINE_SWEEP, **fields)  # 4 x 25


def runner(number=1, **fields):
    return ship(number, warp=9, waypoints=[Point(2030, 2000)], **fields)


@pytest.mark.parametrize(
    ("code", "laid"), [("000", 120), ("md1", 10), ("md9", 90), ("md0", 100), ("mdh", 60), ("mdq", 30)]
)
def test_the_code_says_how_many_torpedoes_are_laid(code, laid):
    state = after(minefields.lay, boat := layer(code=code))
    assert (units_in(state), boat.ammo) == ([9 * laid], 120 - laid)


def test_minelayers_lay_four_times_as_many_and_no_field_is_wider_than_150():
    [field] = after(minefields.lay, layer(owner="minelayer", torp_type=10)).fields.values()
    assert (field.units, field.radius) == (48_000, 150)


@pytest.mark.parametrize(
    ("field", "units"),
    [
        ({"x": 2020}, [1480]),
        ({"x": 2021}, [400, 1080]),
        ({"is_web": True}, [400, 1080]),
        ({"owner": "blue"}, [400, 1080]),
    ],
)
def test_laying_inside_an_own_field_of_the_same_kind_enlarges_it(field, units):
    assert units_in(after(minefields.lay, layer(), minefield(**field))) == units


def test_fields_decay_and_the_last_mine_goes():
    assert units_in(after(minefields.decay, minefield(1, units=1000), minefield(2, units=1))) == [949]


@pytest.mark.parametrize(
    ("is_web", "x", "left"), [(False, 2035, 500), (False, 2036, 900), (True, 2030, 600), (True, 2031, 900)]
)
def test_mines_are_swept_from_five_light_years_off_and_webs_from_inside(is_web, x, left):
    field = minefield(owner="blue", x=x, units=900, is_web=is_web)
    assert units_in(after(minefields.sweep, sweeper(), field)) == [left]


def test_a_sweep_charts_fields_within_200_and_spares_an_allys():
    near, far, allied = minefield(1, "blue", x=2220), minefield(2, "blue", x=2221), minefield(3, "green")
    state = after(minefields.sweep, sweeper(), near, far, allied, allies=("red", "green"))
    assert (list(state.empires["red"].fields_seen), allied.units) == ([1], 400)


def test_scooping_gives_back_no_more_torpedoes_than_were_laid():
    boat = sweeper(owner="minelayer", code="msc", torp_type=2)
    state = after(minefields.sweep, boat, minefield(owner="minelayer", units=170))
    assert (boat.ammo, units_in(state)) == (10, [10])


@pytest.mark.parametrize(
    ("other", "units"),
    [
        ({"units": 100}, [300]),
        ({"x": 2030}, [255, 255]),
        ({"x": 2040}, [400, 400]),
        ({"is_web": True}, [400, 400]),
    ],
)
def test_hostile_fields_cancel_unit_for_unit_until_they_part(other, units):
    assert units_in(after(minefields.cancel, minefield(), minefield(2, "blue", **other))) == units


def test_each_hostile_web_drains_25_fuel():
    webs = [minefield(number, owner, is_web=True) for number, owner in enumerate(("red", "blue", "green"), 1)]
    after(minefields.drain, caught := ship(), *webs)
    assert caught.goods.fuel == 50


@pytest.mark.parametrize(
    ("fields", "is_web", "odds"),
    [({}, False, 10), ({"is_cloaked": True}, False, 5), ({"is_cloaked": True}, True, 50)],
)
def test_the_chance_of_a_hit_for_each_light_year(fields, is_web, odds):
    for roll, is_hit in ((odds - 1, True), (odds, False)):
        boat, field = runner(hull="battleship", **fields), minefield(owner="blue", units=1, is_web=is_web)
        after(movement.move_ships, boat, field, dice=ScriptedDice(roll))
        assert bool(boat.damage) is is_hit


@pytest.mark.parametrize(("hull", "damage", "x"), [("cruiser", 50, 2020), ("battleship", 20, 2030)])
def test_a_mine_does_damage_by_mass_and_slows_a_low_tech_hull(hull, damage, x):
    dice = ScriptedDice(MISS, HIT, MISS)
    state = after(movement.move_ships, boat := runner(hull=hull), minefield(owner="blue", units=9), dice=dice)
    assert (boat.damage, boat.x, dice.spent) == (damage, x, True)
    assert 1 in state.empires["red"].fields_seen


def test_a_mine_destroys_a_light_ship():
    state = after(movement.move_ships, runner(hull="scout"), minefield(owner="blue"), dice=ScriptedDice(HIT))
    assert not state.ships
    assert told(state) == ["Ship 1 struck a mine of the Blues, and was destroyed."]


@pytest.mark.parametrize(("fuel", "left"), [(100, 50), (480, 400)])
def test_a_web_stops_a_ship_and_takes_its_fuel(fuel, left):
    web = minefield(owner="blue", is_web=True)
    after(movement.move_ships, boat := runner(fuel=fuel), web, dice=ScriptedDice(HIT))
    assert (boat.x, boat.damage, boat.goods.fuel) == (2001, 10, left)


def test_a_field_spares_allies_and_the_code_of_its_owners_nearest_planet():
    planets = colony(3, "blue", code="abc"), colony(4, "blue", code="xyz")
    boats = runner(1, code="abc"), runner(2, owner="green")
    after(
        movement.move_ships,
        *boats,
        *planets,
        minefield(owner="blue"),
        allies=("blue", "green"),
        dice=ScriptedDice(),
    )
    assert [boat.x for boat in boats] == [2030, 2030]


def test_a_towed_ship_is_safe():
    tug, towed = runner(hull="battleship", mission=Mission.TOW, target=2), ship(2, hull="scout")
    galaxy = galaxy_of(tug, towed, minefield(owner="blue", units=1), dice=ScriptedDice(HIT))
    towing.lock_on(galaxy)
    movement.move_ships(galaxy)
    assert (tug.damage, towed.damage, towed.x) == (20, 0, 2030)
