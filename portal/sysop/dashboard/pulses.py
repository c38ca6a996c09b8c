"""Signs of life from Celery's beat and workers, kept in the database so that every process can read them."""

import logging
from datetime import datetime, timedelta
from typing import Any

from celery import beat
from django.db import DatabaseError, connection

from portal.core import clock
from portal.sysop.models import Pulse

log = logging.getLogger(__name__)

WRITTEN_EVERY = timedelta(seconds=30)  # no oftener, to spare a memory card
FAINT_AFTER = timedelta(minutes=2)


def last_sign(name: str) -> datetime | None:
    return Pulse.objects.filter(name=name).values_list("at", flat=True).first()


def is_alive(name: str) -> bool:
    return Pulse.objects.filter(name=name, at__gt=clock.now() - FAINT_AFTER).exists()


def give_sign(name: str) -> None:
    now, last = clock.now(), last_sign(name)
    if not (last and timedelta() <= now - last < WRITTEN_EVERY):
        Pulse.objects.update_or_create(name=name, defaults={"at": now})


class Scheduler(beat.Scheduler):
    """It keeps its schedule in memory, since a sweep has no past worth a file."""

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        super().apply_entry(entry, producer)
        if entry.name == "pulse":
            try:
                give_sign("beat")
            except DatabaseError as error:
                log.warning("The beat could not record its pulse: %s", error, exc_info=True)
            finally:
                connection.close()
