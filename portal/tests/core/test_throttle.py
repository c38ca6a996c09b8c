from dataclasses import replace
from datetime import timedelta

import pytest

from portal.core.throttle import Throttle
from portal.kit.refusal import Refusal
from testing.parallel import race, successes

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

KNOCKS = Throttle("knocks", 3, timedelta(minutes=10), "Stop knocking.")


def tries_left(who="alice", throttle=KNOCKS):
    """Uses them up."""
    for used in range(10):
        try:
            throttle.spend(who)
        except Refusal:
            return used
    return None


@pytest.mark.parametrize(("waited", "left"), [(0, "10 minutes"), (510, "2 minutes"), (599, "1 second")])
def test_a_refusal_says_how_long_to_wait(clock, waited, left):
    assert tries_left() == 3
    clock.shift(waited)
    with pytest.raises(Refusal) as caught:
        KNOCKS.spend("alice")
    assert caught.value.sentence == f"Stop knocking. Try again in {left}."


def test_the_allowance_returns_on_time_however_often_it_was_refused(clock):
    tries_left()
    clock.shift(599)
    assert tries_left() == 0
    clock.shift(1)
    assert tries_left() == 3


def test_each_caller_and_each_throttle_counts_apart():
    assert [tries_left(), tries_left("bob"), tries_left(throttle=replace(KNOCKS, name="rings"))] == [3, 3, 3]


def test_refunds_give_back_no_more_than_was_spent():
    KNOCKS.spend("alice")
    KNOCKS.refund("alice")
    KNOCKS.refund("alice")
    assert tries_left() == 3


def test_a_crowd_gets_no_more_tries_than_one_caller(transactional_db):
    assert successes(race(*[lambda: KNOCKS.spend("alice")] * 12)) == 3
