import pytest

from castle_td.rules.events import Fired
from castle_td.tests.yard import Yard


def step_shot_at(square, steps, kind="archer"):
    yard = Yard()
    yard.build(kind, square)
    placed = {yard.send("goblin", step, still=True).id: step for step in steps}
    yard.run(1)
    return [placed[shot.target] for shot in yard.told(Fired)]


@pytest.mark.parametrize(
    ("square", "steps", "chosen"),
    [
        pytest.param((3, 2), [1, 4], 4, id="the nearest"),
        pytest.param((3, 2), [3, 2], 2, id="a diagonal is no farther than a straight line"),
        pytest.param((3, 3), [3, 15], 15, id="the lower of two"),
        pytest.param((4, 3), [5, 3], 3, id="the more leftward of two"),
        pytest.param((5, 3), [3, 11], 11, id="the lower, if they are as near to the corner"),
    ],
)
def test_a_defender_aims_by_kings_move_with_ties_to_the_bottom_left(square, steps, chosen):
    assert step_shot_at(square, steps) == [chosen]


def test_range_is_a_square_of_kings_moves():
    assert step_shot_at((3, 3), [5]) == [5]
    assert step_shot_at((3, 3), [6]) == []


def test_a_catapult_cannot_hit_what_is_beside_it():
    assert step_shot_at((3, 2), [3, 6], "catapult") == [6]


def test_those_at_the_gates_are_left_to_whoever_is_nearest_to_them():
    assert step_shot_at((3, 4), [17, 15]) == [15]
    assert step_shot_at((0, 6), [17, 16]) == [17]


def test_nobody_shoots_at_what_is_immune_to_him():
    yard = Yard()
    yard.build("mage", (3, 2))
    yard.send("necromancer", 3, still=True)
    goblin = yard.send("goblin", 5, still=True)
    yard.run(1)
    assert [shot.target for shot in yard.told(Fired)] == [goblin.id]


def test_an_enemy_aims_by_the_same_rule_and_ignores_the_road_works():
    yard = Yard()
    yard.build("trap", (2, 1))
    _, _, bottom_left, _ = [yard.build("netter", each) for each in ((2, 0), (4, 2), (2, 2), (1, 3))]
    yard.send("skeleton", 3)
    yard.run(1)
    assert [shot.target for shot in yard.told(Fired)] == [bottom_left.id]
