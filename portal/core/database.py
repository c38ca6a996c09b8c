"""Creates or migrates the database for whichever command needs it, one process at a time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from filelock import BaseFileLock, FileLock, Timeout

from portal.core.folders import unusable
from portal.kit.text import clean_line

_MIGRATION_LOCK = 0x646F6F72  # any number, as long as every Doorkeep process uses the same
_before_migrating: list[Callable[[], None]] = []


def before_migrating(safeguard: Callable[[], None]) -> None:
    """If it raises, nothing is migrated."""
    _before_migrating.append(safeguard)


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
    except OSError as error:
        raise unusable(settings.DATA_FOLDER, error) from None
    with held:
        yield


def check_connection() -> None:
    if connection.vendor == "postgresql":
        # Outside the pool, a wrong address fails at once and with its reason.
        with connection.wrap_database_errors:
            parameters = {"connect_timeout": 10} | connection.get_connection_params()
            connection.Database.connect(**parameters).close()  # type: ignore[attr-defined]


def prepare_database() -> None:
    with migrating() as is_needed:
        if is_needed:
            call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def migrating(in_any_case: bool = False) -> Iterator[bool]:
    """Says whether there is anything to migrate. If so, the realm is saved and nobody else is migrating."""
    check_connection()
    refuse_if_newer()
    if not (in_any_case or has_unapplied_migrations()):
        yield False
        return
    with _sole_migrator():
        if is_needed := in_any_case or has_unapplied_migrations():  # another may have been first
            for safeguard in _before_migrating:
                safeguard()
        yield is_needed


def unknown_migrations() -> list[str]:
    loader = MigrationLoader(connection)
    squashed = {key for migration in loader.disk_migrations.values() for key in migration.replaces}
    unknown = loader.applied_migrations.keys() - loader.disk_migrations.keys() - squashed
    return sorted(".".join(key) for key in unknown)


def newer_migrations() -> list[str]:
    """The tables of a door that is no longer installed do no harm, and wait for it."""
    ours = ("portal_", *(f"{app.label}." for app in apps.get_app_configs()))
    return [name for name in unknown_migrations() if name.startswith(ours)]


def refuse_if_newer() -> None:
    if newer := newer_migrations():
        raise ImproperlyConfigured(
            f"This database belongs to a newer Doorkeep: {clean_line(newer[0])[:100]} is unknown here. "
            "Upgrade again, or restore the backup that was made before the upgrade."
        )


def has_unapplied_migrations() -> bool:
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
