import time

from celery import shared_task

from portal.core import clock
from portal.matches.actions import computer, seats
from portal.matches.game import installed
from portal.matches.models import Controller, Seat

SLICE_SECONDS = 1
MOST_AT_ONCE = 100


@shared_task
def computer_plays(public_id: str) -> None:
    computer.play(public_id)


@shared_task
def sweep() -> None:
    """Timers that have run out, and computers' turns that nobody was woken for."""
    stop_at = time.monotonic() + SLICE_SECONDS
    due = Seat.objects.filter(due_at__lte=clock.now(), match__door__in=installed())
    for public_id, controller in due.order_by("due_at").values_list("match__public_id", "controller")[
        :MOST_AT_ONCE
    ]:
        (computer.play if controller == Controller.COMPUTER else seats.time_out)(public_id)
        if time.monotonic() > stop_at:
            return
