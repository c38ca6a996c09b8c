import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection

from portal.core.models import Mutex

_turnstile = threading.Lock()


def hold(name: str) -> None:
    """Makes everyone else who asks for this name wait until the present transaction ends.

    It is for rules about rows that may not exist yet, such as who gets the last bed in a room.
    """
    Mutex.objects.select_for_update().get_or_create(name=name)


@contextmanager
def in_turn() -> Iterator[None]:
    """Goes round a frequent, urgent transaction, since those who wait for SQLite sleep ever longer."""
    with _turnstile if connection.vendor == "sqlite" and not connection.in_atomic_block else nullcontext():
        yield
