"""Battles and figures recorded from other programs. They are not ours to distribute, so there may be none."""

import json
from pathlib import Path

import msgspec

from lurkers.rules.battle.aggression import battle_value
from lurkers.rules.battle.fight import Fight, fight
from lurkers.rules.battle.units import planet_unit
from lurkers.rules.model.fight import Unit
from lurkers.rules.model.ship import Mission
from lurkers.tests.cast import STOCK, ship

FILE = Path(__file__).parents[3] / ".." / "shared" / "planets" / "cases.json"
RECORDED = json.loads(FILE.read_bytes()) if FILE.exists() else {"battles": [], "formulas": []}

# One beam against an unarmed hull of no mass, from seed 0. The gap is first under 200 at tick 191, after 380
# rolls. Entry 380 - 357 = 23 of the d20 is 17, and each tick now makes three rolls: 14, 8, 18, 12, 6.
# So tick 196 fires blast 3 and kill 10. The shield comes to -241, and the damage to its ceiling.
OURS = {
    "id": "ours",
    "seed": 0,
    "left": {"mass": 100, "crew": 50, "beam_type": 1, "beams": 1},
    "right": {"mass": 0, "crew": 1000},
    "expected": {"ticks": 196, "result": ["right_destroyed"], "right": {"damage": 9999, "crew": 200}},
    "checkpoints": [{"tick": 195, "left": {"beam_charges": [100]}, "right": {"damage": 0}}],
}
BATTLES = [OURS, *RECORDED["battles"]]


def rows_of(formula):
    return [row for each in RECORDED["formulas"] if each["formula"] == formula for row in each["rows"]]


def opening(case):
    return STOCK, msgspec.convert(case["left"], Unit), msgspec.convert(case["right"], Unit), case["seed"]


def as_far_as(expected, found):
    if isinstance(expected, dict):
        return {key: as_far_as(part, found[key]) for key, part in expected.items()}
    return found


def test_every_battle_ends_as_recorded():
    for case in BATTLES:
        verdict = json.loads(msgspec.json.encode(fight(*opening(case))))
        assert as_far_as(case["expected"], verdict) == case["expected"], case["id"]


def test_every_battle_passes_its_checkpoints():
    for case in BATTLES:
        battle = Fight(*opening(case))
        for point in case.get("checkpoints", []):
            while battle.ticks < point["tick"]:
                battle.tick()
            found = {"tick": battle.ticks} | {
                name: msgspec.to_builtins(side.condition) | {"beam_charges": side.beam_charges}
                for name, side in (("left", battle.left), ("right", battle.right))
            }
            assert as_far_as(point, found) == point, case["id"]


def test_battle_values():
    ours = [
        ["042", False, False, True, 42],
        ["042", True, True, False, 1000],
        ["000", False, True, True, 1005],
    ]
    for code, has_enemy, kills, has_fuel, value in [*ours, *rows_of("battle_value")]:
        mission = Mission.KILL if kills else Mission.NONE
        fields = {"code": code, "enemy": "blue" if has_enemy else None, "mission": mission}
        assert battle_value(ship(fuel=int(has_fuel), **fields)) == value


def test_planet_strengths():
    for posts, strength in [[0, [1, 0, 0, 0]], [100, [7, 6, 10, 10]], *rows_of("planet_strength")]:
        unit = planet_unit(posts)
        assert [unit.beam_type, unit.beams, unit.bays, unit.fighters] == strength
