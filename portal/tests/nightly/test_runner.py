"""Each door's night runs exactly once, whatever happens to whoever is running it."""

from datetime import timedelta
from itertools import islice
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError

from portal.core.models import Realm
from portal.nightly import tasks
from portal.nightly.models import NightlyRun
from portal.nightly.runner import run_due
from portal.sysop.actions import configure_realm
from portal.tests.turnips import watering, waterings
from testing.parallel import race

ONCE = [1, 1, 1]


@pytest.fixture(autouse=True)
def _a_day_is_due(db, clock):
    Realm.current()
    clock.shift(timedelta(days=1))


@pytest.fixture
def blight(install_door):
    """Turnips whose night fails just after it has watered the second field, until the blight is cleared."""
    fields = {1}

    def strike(day, field):
        if field in fields:
            raise OSError("blight")

    install_door(nightly={"water": watering("turnips", strike)})
    return fields


def sweep():
    return list(run_due())


def test_steps_run_in_their_order_and_days_in_theirs(clock, install_door):
    done = []
    steps = {name: lambda realm, day, cursor, name=name: done.append((day, name)) for name in ("sow", "reap")}
    install_door(nightly=steps)
    configure_realm({"catch_up_days": 2})
    clock.shift(timedelta(days=1))
    sweep()
    assert done == [(2, "sow"), (2, "reap"), (3, "sow"), (3, "reap")]
    assert sweep() == []


def test_a_night_does_not_rest_because_the_database_was_restarted(install_door):
    outages = [OperationalError("terminating connection due to administrator command")]

    def strike(day, field):
        if outages:
            raise outages.pop()

    install_door(nightly={"water": watering("turnips", strike)})
    with pytest.raises(OperationalError):
        sweep()
    sweep()
    assert waterings("turnips") == {2: ONCE}


def test_a_long_night_is_one_series_of_sweeps_until_that_is_lost(install_door, monkeypatch):
    queued, ticks = [], [0]
    install_door()
    monkeypatch.setattr(tasks, "time", SimpleNamespace(monotonic=lambda: ticks[0]))
    monkeypatch.setattr(tasks, "SLICE_SECONDS", -1)
    monkeypatch.setattr(tasks, "_sequel_due_by", 0)
    monkeypatch.setattr(tasks.sweep, "delay", lambda **given: queued.append(given))
    tasks.sweep()
    tasks.sweep()
    tasks.sweep(**queued.pop())
    assert len(queued) == 1
    ticks[0] += tasks.SEQUEL_SECONDS
    tasks.sweep()
    assert len(queued) == 2


def test_runners_started_at_once_share_one_night(transactional_db, install_door):
    install_door("turnips")
    install_door("leeks")
    race(*[sweep] * 4)
    assert Realm.current().day == 2
    assert waterings("turnips") == waterings("leeks") == {2: ONCE}
    assert not NightlyRun.objects.filter(finished_at=None).exists()


@pytest.mark.parametrize("batches", [1, 2, 3])
def test_a_night_left_half_done_is_taken_up_where_it_stopped(turnips, batches):
    list(islice(run_due(), batches))
    assert waterings() == {2: [1] * batches}
    sweep()
    assert waterings() == {2: ONCE}


def test_a_batch_that_fails_is_undone_and_tried_again_five_minutes_later(clock, blight):
    sweep()
    assert waterings() == {2: [1]}
    blight.clear()
    clock.shift(299)
    assert sweep() == []
    clock.shift(1)
    sweep()
    assert waterings() == {2: ONCE}
    assert NightlyRun.objects.values_list("failed_at", "error").get() == (None, "")


def test_a_failing_door_holds_up_only_its_own_later_days(clock, blight, install_door):
    install_door("leeks")
    sweep()
    clock.shift(timedelta(days=1))
    sweep()
    assert (waterings("turnips"), waterings("leeks")) == ({2: [1]}, {2: ONCE, 3: ONCE})
    blight.clear()
    clock.shift(300)
    sweep()
    assert waterings("turnips") == {2: ONCE, 3: ONCE}


def test_the_command_reports_a_failure_and_tries_again_without_waiting(blight, capsys):
    with pytest.raises(CommandError, match=r"Day 2 of turnips failed: .*blight"):
        call_command("nightly")
    blight.clear()
    call_command("nightly")
    assert waterings() == {2: ONCE}
    assert "It is day 2. The next begins at 2030-06-03 00:00 UTC." in capsys.readouterr().out
