import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from django.db import OperationalError, connection, transaction

from portal.core.models import Mutex

TIMES_GIVING_WAY = 30
_LOCK_NOT_AVAILABLE = "55P03"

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


def giving_way(work: Callable[[], None]) -> None:
    """Runs a transaction that cannot take its locks in the usual order.

    On PostgreSQL it lets go of them all long before a deadlock could be declared, and starts again. In the
    end, or inside another transaction, it waits like any other.
    """
    can_let_go = connection.vendor == "postgresql" and not connection.in_atomic_block
    for _ in range(TIMES_GIVING_WAY if can_let_go else 0):
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = '50ms'")
                return work()
        except OperationalError as error:
            if getattr(error.__cause__, "sqlstate", "") != _LOCK_NOT_AVAILABLE:
                raise
        time.sleep(0.1)
    with transaction.atomic():
        return work()
