import time

from celery import shared_task

from portal.core.models import Realm
from portal.doors.registry import all_doors
from portal.nightly.pruning import prune
from portal.nightly.runner import run_due

SLICE_SECONDS = 1
SEQUEL_SECONDS = 5  # after which one that has not come is taken to be lost

_sequel_due_by = 0.0


@shared_task
def sweep(is_sequel: bool = False) -> None:
    """Works on whatever is due for a moment, then queues itself, so other tasks and a shutdown can get in.

    The beat's sweeps stand aside for a sequel. If each began a series of its own, a long night would fill
    the queue, and every other task would expire before its turn.
    """
    global _sequel_due_by
    if not is_sequel and time.monotonic() < _sequel_due_by:
        return
    _sequel_due_by = 0
    stop_at = time.monotonic() + SLICE_SECONDS
    for _ in run_due():
        if time.monotonic() > stop_at:
            sweep.delay(is_sequel=True)
            _sequel_due_by = time.monotonic() + SEQUEL_SECONDS
            return


@shared_task
def do_chores() -> None:
    """What the doors have to do at a set moment of the day. What is left after a slice waits for the beat."""
    for door in all_doors():
        stop_at = time.monotonic() + SLICE_SECONDS / 4
        while door.chores and door.chores(Realm.current()) and time.monotonic() < stop_at:
            pass


@shared_task
def finish_pruning() -> None:
    """Dawn gives pruning one slice, which a busy realm outgrows."""
    if not prune():
        finish_pruning.delay()
