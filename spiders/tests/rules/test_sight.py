from spiders.rules.drawing import read_drawing
from spiders.rules.sight import area_of, in_sight

#  1  2  3  4
#  5  6  7  8
#  9 10 11 12
WING = read_drawing("""
    +---+---+---+---+
    | . / .   . / . |
    +   +---+   +-/-+
    | . | . / .   . |
    +-/-+-/-+---+   +
    | .   .   . | . |
    +---+---+---+---+
""")


def test_sight_passes_an_adjacent_door_and_stops_at_a_distant_one():
    assert sorted(in_sight(WING, 1)) == [1, 2, 3, 5]


def test_sight_through_a_door_is_one_way():
    assert 3 in in_sight(WING, 1)
    assert 1 not in in_sight(WING, 3)


def test_sight_runs_the_length_of_a_corridor_but_turns_no_corner():
    assert sorted(in_sight(WING, 11)) == [9, 10, 11]
    assert sorted(in_sight(WING, 2)) == [1, 2, 3]


def test_sight_looks_every_way_and_never_wraps_round_the_edge():
    assert sorted(in_sight(WING, 4)) == [2, 3, 4, 8, 12]


def test_an_area_turns_corners_and_stops_at_every_door():
    assert area_of(WING, 2) == [2, 3, 7, 8, 12]
    assert area_of(WING, 5) == [1, 5]
    assert area_of(WING, 6) == [6]
