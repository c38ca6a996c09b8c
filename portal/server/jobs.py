"""Embedded mode's Celery worker and beat, as threads of the web server's process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery import beat
from celery.worker import WorkController, state

from portal.celery import app

STOP_SECONDS = 10


@contextmanager
def jobs_in_threads() -> Iterator[None]:
    app.set_default()
    worker = WorkController(app=app, pool_cls="solo", without_heartbeat=True, without_gossip=True)
    clock: Any = beat.Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler)
    working = threading.Thread(target=worker.start, name="worker", daemon=True)
    working.start()
    threading.Thread(target=clock.start, name="beat", daemon=True).start()
    app.send_task("portal.nightly.tasks.sweep")  # a day missed while stopped need not wait for the beat
    try:
        yield
    finally:
        clock.stop()
        # The worker's loop takes this as its exit code, once the task in hand is done.
        state.should_stop = 0  # type: ignore[assignment]
        working.join(STOP_SECONDS)
