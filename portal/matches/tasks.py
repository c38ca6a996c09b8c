import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from celery import shared_task

from portal.core import clock
from portal.core.models import Realm
from portal.core.outages import is_disconnection
from portal.core.queries import Sifted
from portal.doors.switches import is_off
from portal.matches.actions import computer, host, seats
from portal.matches.game import installed
from portal.matches.models import Controller, Match, Seat

log = logging.getLogger(__name__)

SLICE_SECONDS = 1
REST_AFTER_A_FAULT = timedelta(minutes=5)
MOST_AT_ONCE = 100

_was_cut_off = threading.Event()


@shared_task
def computer_plays(public_id: str) -> None:
    is_hosting = Match.objects.filter(public_id=public_id, is_hosting=True).exists()
    (host.run if is_hosting else computer.play)(public_id)


@shared_task
def sweep() -> None:
    """Timers that have run out, and turns of the computer or the host that nobody was woken for."""
    with _excusing_outages():
        _sweep_seats(time.monotonic() + SLICE_SECONDS)
        _sweep_hosts(time.monotonic() + SLICE_SECONDS)


@contextmanager
def _excusing_outages() -> Iterator[None]:
    """Nobody could move while the database was away, just as if the realm had been stopped."""
    try:
        if _was_cut_off.is_set():
            for slug in installed():
                seats.excuse_downtime(slug)
            _was_cut_off.clear()
        yield
    except Exception as error:
        if is_disconnection(error):
            _was_cut_off.set()
        raise


def _in_play() -> list[str]:
    realm = Realm.current()
    return [slug for slug in installed() if not (realm.maintenance or is_off(realm, slug))]


def _next_try(public_id: str, error: Exception) -> datetime:
    """One faulty match must not hold up the rest. A lost database is not the match's fault."""
    if is_disconnection(error):
        raise error
    log.exception("Match %s is left for a while.", public_id)
    return clock.now() + REST_AFTER_A_FAULT


def _sweep_hosts(stop_at: float) -> None:
    due = Match.objects.filter(Sifted(door__in=_in_play()), host_at__lte=clock.now())
    for public_id in due.order_by("host_at").values_list("public_id", flat=True)[:MOST_AT_ONCE]:
        try:
            host.run(public_id)
        except Exception as error:
            Match.objects.filter(public_id=public_id).update(host_at=_next_try(public_id, error))
        if time.monotonic() > stop_at:
            return


def _sweep_seats(stop_at: float) -> None:
    due = Seat.objects.filter(Sifted(match__door__in=_in_play()), due_at__lte=clock.now())
    for seat in due.order_by("due_at").values("pk", "match__public_id", "controller")[:MOST_AT_ONCE]:
        try:
            (computer.play if seat["controller"] == Controller.COMPUTER else seats.time_out)(
                seat["match__public_id"]
            )
        except Exception as error:
            due.filter(pk=seat["pk"]).update(due_at=_next_try(seat["match__public_id"], error))
        if time.monotonic() > stop_at:
            return
