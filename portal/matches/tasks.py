import logging
import time
from datetime import timedelta

from celery import shared_task

from portal.core import clock
from portal.matches.actions import computer, seats
from portal.matches.game import installed
from portal.matches.models import Controller, Seat

log = logging.getLogger(__name__)

SLICE_SECONDS = 1
REST_AFTER_A_FAULT = timedelta(minutes=5)
MOST_AT_ONCE = 100


@shared_task
def computer_plays(public_id: str) -> None:
    computer.play(public_id)


@shared_task
def sweep() -> None:
    """Timers that have run out, and computers' turns that nobody was woken for."""
    stop_at = time.monotonic() + SLICE_SECONDS
    due = Seat.objects.filter(due_at__lte=clock.now(), match__door__in=installed())
    for seat in due.order_by("due_at").values("pk", "match__public_id", "controller")[:MOST_AT_ONCE]:
        try:
            (computer.play if seat["controller"] == Controller.COMPUTER else seats.time_out)(
                seat["match__public_id"]
            )
        except Exception:  # one faulty match must not hold up the rest
            log.exception("Match %s is left for a while.", seat["match__public_id"])
            due.filter(pk=seat["pk"]).update(due_at=clock.now() + REST_AFTER_A_FAULT)
        if time.monotonic() > stop_at:
            return
