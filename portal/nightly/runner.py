"""Works through the doors' nightly runs in short batches.

A batch commits together with its run's cursor, under a lock on the run's row. So two runners merely take
turns, and a killed one loses only the batch that it had not committed.
"""

import logging
import time
from collections.abc import Iterator
from datetime import timedelta
from importlib import import_module

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet

from portal.core import clock
from portal.core.models import Realm
from portal.core.outages import is_disconnection
from portal.doors.door import Door
from portal.doors.registry import all_doors
from portal.live import push
from portal.nightly.calendar import begin_due_days
from portal.nightly.models import NightlyRun

log = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=5)
LONGEST_PAUSE = 0.1


def run_due(retry_at_once: bool = False, pausing: bool = True) -> Iterator[NightlyRun]:
    """Does all that is due, yielding the run after each batch. Stop iterating at any time."""
    begin_due_days()
    for door in all_doors():
        while run := _unfinished(door).first():
            if run.failed_at and not retry_at_once and clock.now() < run.failed_at + RETRY_AFTER:
                break
            import_module(settings.ROOT_URLCONF)  # or the first link made would load every view, under a lock
            began = time.perf_counter()
            run = _attempt_batch(door, run)
            yield run
            if run.failed_at:
                break  # this door's later days wait; the other doors go on
            # SQLite's lock is unfair. Players get as long with it as the batch had.
            if pausing and connection.vendor == "sqlite":
                time.sleep(min(time.perf_counter() - began, LONGEST_PAUSE))


def _unfinished(door: Door) -> QuerySet[NightlyRun]:
    return NightlyRun.objects.filter(door=door.slug, finished_at=None).order_by("day")


def _attempt_batch(door: Door, run: NightlyRun) -> NightlyRun:
    try:
        with push.together():
            return _batch(door, run.pk)
    except Exception as error:
        if is_disconnection(error):  # the next sweep goes on with it
            raise
        log.exception("Day %s of %s failed, and will be tried again.", run.day, door.title)
        run.failed_at, run.error = clock.now(), repr(error)
        run.save(update_fields=["failed_at", "error"])
        return run


@transaction.atomic
def _batch(door: Door, run_id: int) -> NightlyRun:
    run = NightlyRun.objects.select_for_update().get(pk=run_id)
    name = next((name for name in door.nightly if name not in run.steps_done), None)
    if name is None:
        run.finished_at = run.finished_at or clock.now()
    elif (cursor := door.nightly[name](Realm.current(), run.day, run.cursor)) is None:
        run.steps_done, run.cursor = [*run.steps_done, name], 0
    else:
        run.cursor = cursor
    run.failed_at, run.error = None, ""
    run.save()
    return run
