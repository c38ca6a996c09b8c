"""Each is worked out here from the drawings and the state, and not by the rules' own `check`."""

from collections import Counter
from copy import deepcopy

import pytest

from dungeon.rules.engine import SEAT
from dungeon.rules.state import DrawnTile, OpenChest
from dungeon.tests.rules.rambles import ramble, stock_engine
from portal.kit.dice import Dice
from portal.kit.refusal import Refusal


@pytest.fixture(scope="module")
def states():
    return [
        deepcopy(state) for seed in range(4) for step, state in enumerate(ramble(seed, 400)) if step % 7 == 0
    ]


@pytest.fixture(scope="module")
def below(states):
    return [state for state in states if state.mine]


def squares_of(hall):
    rows = stock_engine().content.tiles[hall.tile].drawing.split()
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            across, down = (10 - x, 6 - y) if hall.turned else (x, y)
            yield (11 * hall.place[0] + across, 7 * hall.place[1] + down), mark


def ground(mine):
    return {at: mark for hall in mine.halls for at, mark in squares_of(hall)}


def beside(x, y):
    return {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}


def test_the_rambles_go_deep(below):
    assert max(len(state.mine.halls) for state in below) >= 10
    assert any(state.mine.bosses for state in below)


def test_tiles_never_overlap_and_no_gate_is_covered(below):
    for state in below:
        marks = ground(state.mine)
        assert len(marks) == 77 * len(state.mine.halls)
        assert all(beside(*at) - marks.keys() for at, mark in marks.items() if mark == "G")


def test_there_is_always_a_way_back_to_a_gate(below):
    for state in below:
        marks = ground(state.mine)
        floor = {
            at for at, mark in marks.items() if mark in ".,^geG" or (mark == "+" and at in state.mine.spent)
        }
        reached, frontier = set(), {state.mine.at}
        while frontier:
            reached |= frontier
            frontier = {step for at in frontier for step in beside(*at)} & floor - reached
        assert "G" in {marks[at] for at in reached}


def test_cards_are_neither_made_nor_lost(below):
    content = stock_engine().content
    for state in below:
        mine, pending = state.mine, state.mine.pending
        cards = (
            state.hero.items + mine.loot.pile + mine.loot.discards + mine.chests.pile + mine.chests.discards
        )
        cards += [loot.item for loot in mine.floor] + (
            pending.cards if isinstance(pending, OpenChest) else []
        )
        assert Counter(cards) == {key: item.copies for key, item in content.items.items()}
        tiles = [hall.tile for hall in mine.halls[1:]] + mine.tiles + mine.bottom
        tiles += [pending.tile] if isinstance(pending, DrawnTile) else []
        assert sorted(tiles) == sorted(key for key, tile in content.tiles.items() if not tile.entrance)


def test_there_is_always_a_legal_action(states):
    for state in states:
        offers = stock_engine().view(state, SEAT).offers
        assert state.ending or any(not offer.obstacle for offer in offers)


def test_an_offer_is_refused_for_just_the_reason_that_it_gives(states):
    engine = stock_engine()
    for state in states[::5]:
        stored = engine.store(state)
        for offer in engine.view(state, SEAT).offers:
            tried, reason = engine.load(stored, engine.state_version), None
            try:
                engine.act(tried, SEAT, offer.action, Dice.seeded(0))
            except Refusal as refusal:
                reason = refusal.sentence
            assert (reason, list(engine.check(tried))) == (offer.obstacle, [])
