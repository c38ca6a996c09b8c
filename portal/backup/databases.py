"""Moves a realm's rows between the database that it runs on and a SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import AutoField, Model

from portal.core.database import refuse_if_newer

_FILE = "backup"
_BATCH = 1000


@contextmanager
def sqlite_file(path: Path, alias: str = DEFAULT_DB_ALIAS) -> Iterator[None]:
    """As the default, it stands in for the realm's database in this thread, so any migration works on it."""
    wanted = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    wrapper = DatabaseWrapper(connections.configure_settings({"default": wanted})["default"], alias)
    before = connections[alias] if alias == DEFAULT_DB_ALIAS else None
    connections[alias] = wrapper
    try:
        yield
    finally:
        wrapper.close()
        del connections[alias]
        if before:
            connections[alias] = before


def save_to(path: Path) -> None:
    """One moment's rows, in the shape that they have now, whether or not migrations are waiting."""
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with connection.wrap_database_errors, closing(sqlite3.connect(path)) as copy:
            connection.connection.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        return
    refuse_if_newer()  # its newer tables and columns would be left out
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        applied = _latest_migrations()
        with sqlite_file(path):
            models = MigrationExecutor(connections[DEFAULT_DB_ALIAS]).migrate(applied).apps
        with sqlite_file(path, _FILE):
            _replace_rows(models, DEFAULT_DB_ALIAS, _FILE)


def load_from(path: Path) -> None:
    """Replaces every row in one transaction. On PostgreSQL, both databases must be fully migrated."""
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with connection.wrap_database_errors, closing(sqlite3.connect(path)) as copy:
            copy.backup(connection.connection)
        return
    with sqlite_file(path, _FILE):
        _replace_rows(MigrationLoader(None).project_state().apps, _FILE, DEFAULT_DB_ALIAS)


def is_sound() -> bool:
    """For SQLite. A file that is too far gone raises `DatabaseError` instead."""
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA quick_check(1)")
        return bool(cursor.fetchone() == ("ok",))


def size() -> int:
    """In bytes."""
    on_sqlite = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
    on_postgres = "SELECT pg_database_size(current_database())"
    with connection.cursor() as cursor:
        cursor.execute(on_sqlite if connection.vendor == "sqlite" else on_postgres)
        return int(cursor.fetchone()[0])


def _latest_migrations() -> list[tuple[str, str]]:
    loader = MigrationLoader(connection)
    applied = loader.applied_migrations.keys() & loader.graph.nodes.keys()
    parents = {parent.key for key in applied for parent in loader.graph.node_map[key].parents}
    return sorted(applied - parents)


def _replace_rows(apps: Apps, source: str, target: str) -> None:
    every = apps.get_models(include_auto_created=True)
    models = [model for model in every if model._meta.managed and not model._meta.proxy]
    tables = [model._meta.db_table for model in models]
    with transaction.atomic(target), connections[target].cursor() as cursor:
        for statement in connections[target].ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
        for model in models:
            if isinstance(model._meta.pk, AutoField):
                _raise_last_id(model, target, _last_id(model, source))


def _copy_table(model: type[Model], source: str, target: str) -> None:
    """In plain SQL, since saving a model may change a value, as `auto_now` does."""
    to, fields = (
        connections[target],
        [each for each in model._meta.local_concrete_fields if not each.generated],
    )
    table, columns = (
        to.ops.quote_name(model._meta.db_table),
        [to.ops.quote_name(str(f.column)) for f in fields],
    )
    insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(fields))})"
    rows = model._base_manager.using(source).values_list(*(each.attname for each in fields)).iterator(_BATCH)
    values = ([f.get_db_prep_save(value, to) for f, value in zip(fields, row, strict=True)] for row in rows)
    with to.cursor() as cursor:
        while batch := list(islice(values, _BATCH)):
            cursor.executemany(insert, batch)


def _last_id(model: type[Model], alias: str) -> int:
    """The sequence's, and not the highest in use, so that a deleted row's id is never given to another."""
    table, column = model._meta.db_table, model._meta.pk.column
    with connections[alias].cursor() as cursor:
        if connections[alias].vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", [table, column])
        return cursor.fetchone()[0] or 0


def _raise_last_id(model: type[Model], alias: str, last: int) -> None:
    """Never lowers it: PostgreSQL would not put a sequence back if the transaction failed."""
    table, column = model._meta.db_table, model._meta.pk.column
    if last <= _last_id(model, alias):
        return
    with connections[alias].cursor() as cursor:
        if connections[alias].vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, column, last])
