import time

from celery import shared_task

from portal.nightly.runner import run_due

SLICE_SECONDS = 1


@shared_task
def sweep() -> None:
    """Works on whatever is due for a moment, then queues itself, so other tasks and a shutdown can get in."""
    stop_at = time.monotonic() + SLICE_SECONDS
    for _ in run_due():
        if time.monotonic() > stop_at:
            sweep.delay()
            return
