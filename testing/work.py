"""Counts what SQLite does. Unlike a time, the count is the same on every run and every machine."""

from django.db import connection


def database_work(deed):
    """The instructions of SQLite's virtual machine. Each row that a query passes over costs a few.

    PostgreSQL plans by its statistics and has no such count, so there the deed is only done.
    """
    done = 0
    if connection.vendor != "sqlite":
        deed()
        return done

    def count():
        nonlocal done
        done += 1

    connection.ensure_connection()
    connection.connection.set_progress_handler(count, 1)
    try:
        deed()
    finally:
        connection.connection.set_progress_handler(None, 1)
    return done
