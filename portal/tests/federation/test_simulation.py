from collections import Counter

import pytest

from portal.federation.protocol import receiving
from portal.tests.federation.memory import MemoryBooks
from portal.tests.federation.simulation import Simulation

SEEDS = range(1, 61)


def run_all():
    return sum((Simulation(seed).run() for seed in SEEDS), Counter())


def test_no_coin_is_lost_or_doubled_and_the_realms_fall_quiet():
    met_with = set(run_all())
    assert met_with >= {"packets", "crashes", "released", "restores", "seasons", "leavings", "strikings"}


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (MemoryBooks, "already_dealt_with", lambda books, packet_ids: set()),
        (MemoryBooks, "unnumber", lambda books, after: None),
        (receiving, "_is_current", lambda link, contact: contact.season == link.season),
    ],
)
def test_the_simulation_notices_a_broken_rule(monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError):
        run_all()
