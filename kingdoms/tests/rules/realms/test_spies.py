from copy import deepcopy

import pytest

from kingdoms.rules.estate import Deployment
from kingdoms.rules.realms import packets, spies
from kingdoms.tests.rules.cast import reports
from kingdoms.tests.rules.realms.cast import (
    AVALON,
    CAIRN,
    HOUSE,
    holder,
    master,
    play,
    refused,
    rich,
    sent,
)


def infiltrate(target, escapes):
    spy = sent(play(rich(holder(), 200), spies.send, CAIRN, "Cat", "pot-boy"), packets.Spy)
    return play(target, spies.infiltrate, AVALON, spy, "the spy", rolls=[escapes], here=CAIRN)


def test_a_spy_is_paid_first_and_five_work_in_a_day():
    ann = rich(holder(), 5000)
    for _ in range(5):
        play(ann, spies.send, CAIRN, "Cat", "pedlar")
    assert ann.gold == 5000 - 5 * 700
    assert "No more spies" in refused(ann, spies.send, CAIRN, "Cat", "pedlar")
    assert "No such spy" in refused(holder(), spies.send, CAIRN, "Cat", "parrot")


def test_the_watch_is_the_owner_the_guards_and_the_soldiers_at_the_castle():
    cat = holder("Cat", 500, deployment=Deployment(0, 0, 50), lordly={"guards": [2] * 9})
    assert spies.watchfulness(cat) == 3 + 18 + 10


@pytest.mark.parametrize(
    ("skill", "watch", "percent"), [(10, 30, 25), (90, 30, 75), (10, 490, 5), (700, 1, 95)]
)
def test_a_better_spy_has_a_better_chance(skill, watch, percent):
    assert spies.chance(skill, watch) == percent


def test_a_spy_who_gets_away_leaves_no_trace():
    cat = rich(holder("Cat", 40), vault=777)
    before = deepcopy(cat)
    turn = infiltrate(cat, escapes=True)
    assert (cat, turn.tidings, turn.letters) == (before, [], [])
    assert "777" in sent(turn, packets.Dossier).text


def test_a_spy_who_is_caught_names_the_sender_and_learns_nothing():
    cat = rich(holder("Cat"), vault=777)
    turn = infiltrate(cat, escapes=False)
    assert "being sent by Ann of Avalon" in reports(turn, cat)[0]
    assert "777" not in sent(turn, packets.Dossier).text


def test_a_dossier_is_the_same_for_a_player_a_master_and_an_agent():
    lords = [holder(), master(), holder(heard_on=1, shipments={AVALON: 5}, lordly={"master": HOUSE})]
    assert len({sent(infiltrate(each, escapes=True), packets.Dossier).text for each in lords}) == 1
