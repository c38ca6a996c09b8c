"""Creates or migrates the database for whichever command needs it, one process at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import BaseFileLock, FileLock, Timeout

_MIGRATION_LOCK = 0x646F6F72  # any number, as long as every Doorkeep process uses the same


@cache
def _folder_lock() -> BaseFileLock:
    return FileLock(settings.DATA_FOLDER / "realm.lock")


@contextmanager
def data_folder_held() -> Iterator[None]:
    """`serve` holds the folder for as long as it runs, and so does a migration."""
    try:
        held = _folder_lock().acquire(timeout=0)
    except Timeout:
        raise ImproperlyConfigured(
            f"Another Doorkeep is using {settings.DATA_FOLDER}. Stop it, or set DOORKEEP_DATA elsewhere."
        ) from None
    with held:
        yield


def check_connection() -> None:
    if connection.vendor == "postgresql":
        # Outside the pool, a wrong address fails at once and with its reason.
        with connection.wrap_database_errors:
            connection.Database.connect(**connection.get_connection_params(), connect_timeout=10).close()  # type: ignore[attr-defined]


def prepare_database() -> None:
    check_connection()
    if _has_unapplied_migrations():
        with _sole_migrator():
            call_command("migrate", verbosity=0, interactive=False)


def _has_unapplied_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


@contextmanager
def _sole_migrator() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with data_folder_held():
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
