from itertools import product

import pytest

from portal.kit.dice import Dice
from spiders.rules.board import Board
from spiders.rules.engine import SpidersEngine
from spiders.rules.state import Options
from spiders.tests.cast import STOCK

ENGINE = SpidersEngine(STOCK)


def opening(seed=1, **options):
    return Board(STOCK, ENGINE.setup(Options(**options), Dice.seeded(seed)))


def test_the_first_turn_starts_with_the_spiders_move_and_no_weapon_known():
    state = opening().state
    assert (state.turn, state.phase, state.effects) == (1, "spider-move", {})


@pytest.mark.parametrize(
    ("level", "counts"), [(1, [6, 6, 6]), (2, [6, 6, 12]), (3, [6, 12, 12]), (4, [12, 12, 12])]
)
def test_each_level_doubles_one_more_kind(level, counts):
    totals = opening(level=level).totals()
    assert (totals.pop("web"), sorted(totals.values())) == (0, counts)
    assert ENGINE.choices()["level"].notes[str(level)] == f"{sum(counts)} spiders to begin with."


def test_any_kind_may_be_the_one_doubled():
    totals = [opening(seed, level=2).totals() for seed in range(20)]
    assert {max(each, key=each.get) for each in totals} == {"egg", "baby", "adult"}


@pytest.mark.parametrize(("castle", "group"), list(product(STOCK.castles, STOCK.groups)))
def test_people_start_in_likely_rooms_and_spiders_in_adjacent_ones(castle, group):
    for seed, level in product(range(5), (1, 4)):
        board = opening(seed, castle=castle, group=group, level=level)
        people, plan, nest = board.state.people, board.plan, set(board.by_room("spiders"))
        assert len(people) == 31
        assert all(plan.slugs[each.room] in STOCK.people[who].rooms for who, each in people.items())
        assert all(nest & set(plan.neighbours[room]) for room in nest)
        assert set(plan.numbers_of("laboratory")) <= nest
        assert not nest & set(board.by_room("people"))
        assert list(ENGINE.check(board.state)) == []
