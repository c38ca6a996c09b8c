import json

import msgspec

from lurkers.rules.battle.fight import Fight, fight
from lurkers.rules.model.fight import Unit
from lurkers.tests.cast import STOCK
from lurkers.tests.recorded import RECORDED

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
