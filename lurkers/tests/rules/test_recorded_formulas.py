"""Each formula against a case of our own, and against every recorded one where that file is present."""

import pytest

from lurkers.rules.battle.aggression import battle_value
from lurkers.rules.battle.units import planet_unit
from lurkers.rules.formulas import growth, happiness, mines, structures, taxes, travel
from lurkers.rules.model.entries import Trait
from lurkers.rules.model.ship import Mission
from lurkers.tests import cast
from lurkers.tests.recorded import RECORDED


def native_change(natives, government, tax, buildings):
    return happiness.native_change(cast.natives(clans=natives, government=government), tax, buildings)


def native_tax(natives, government, tax, clans, tax_factor):
    return taxes.native_tax(cast.natives(clans=natives, government=government), tax, clans, tax_factor)


def natives_next(natives, temp, **mood):
    return growth.natives_next(cast.natives(clans=natives, **mood), temp)


def fuel(mass, engine, warp, distance):
    return travel.fuel_burnt(cast.STOCK.engine(engine).burn[warp - 1], mass, distance, warp * warp)


def value(code, enemy_set, kill_mission, has_fuel):
    mission = Mission.KILL if kill_mission else Mission.NONE
    return battle_value(
        cast.ship(fuel=int(has_fuel), code=code, enemy="blue" if enemy_set else None, mission=mission)
    )


def strength(posts):
    unit = planet_unit(posts)
    return [unit.beam_type, unit.beams, unit.bays, unit.fighters]


FORMULAS = {
    "max_structures": (structures.most_structures, {"clans": 300, "threshold": 200}, 210),
    "colonist_happiness_change": (
        happiness.colonist_change,
        {"clans": 10_000, "tax": 5, "buildings": 300, "temp": 50},
        4,  # (1000 - 400 - 100 - 100) / 100
    ),
    "native_happiness_change": (
        native_change,
        {"natives": 2500, "government": 5, "tax": 0, "buildings": 0},
        7,
    ),
    "colonist_tax": (
        lambda clans, tax, tax_factor: taxes.colonist_tax(clans, tax, tax_factor),
        {"clans": 500, "tax": 5, "tax_factor": 200},
        4,  # 2.5 goes to the even 2
    ),
    "native_tax": (
        native_tax,
        {"natives": 5000, "government": 5, "tax": 10, "clans": 30, "tax_factor": 100},
        30,
    ),
    "colonist_ceiling": (growth.colonist_ceiling, {"clans": 1000, "temp": 9}, 920),
    "colonists_next_turn": (
        growth.colonists_next,
        {"clans": 1000, "temp": 50, "tax": 0, "happiness": 70},
        1050,
    ),
    "natives_next_turn": (natives_next, {"natives": 1000, "temp": 50, "tax": 5, "happiness": 70}, 1020),
    "minefield_decay": (mines.decayed, {"units": 30}, 27),  # 28.5 goes to the even 28
    "mine_damage": (
        lambda hull_mass, web: mines.mine_damage(hull_mass, web),
        {"hull_mass": 199, "web": False},
        50,
    ),
    "cloak_fuel": (travel.cloak_fuel, {"hull_mass": 99}, 5),
    "move": (
        lambda dx, dy, warp: list(travel.stride(dx, dy, warp**2)),
        {"dx": -300, "dy": 400, "warp": 5},
        [-15, 20],
    ),
    "fuel": (fuel, {"mass": 209, "engine": 9, "warp": 9, "distance": 200}, 16),  # 8100 x 20 / 10000
    "battle_value": (value, {"code": "042", "enemy_set": False, "kill_mission": False, "has_fuel": True}, 42),
    "planet_strength": (strength, {"posts": 100}, [7, 6, 10, 10]),
}


def recorded_cases(name):
    for table in (each for each in RECORDED["formulas"] if each["formula"] == name):
        for *values, expected in table["rows"]:
            given = table["fixed"] | dict(zip(table["inputs"], values, strict=True))
            yield (
                given | ({"traits": list(map(Trait, given["traits"]))} if "traits" in given else {}),
                expected,
            )


@pytest.mark.parametrize("name", sorted(FORMULAS.keys() | {each["formula"] for each in RECORDED["formulas"]}))
def test_a_formula_gives_the_values_on_record(name):
    formula, *ours = FORMULAS[name]
    for given, expected in (ours, *recorded_cases(name)):
        assert formula(**given) == expected, given
