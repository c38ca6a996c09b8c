"""The pool alone cannot tell a busy server from a dead one, and after a restart it finds its dead connections
one at a time, sleeping ever longer between them. So it is asked briefly, and the server itself in between."""

import threading
import time
from typing import Any

import psycopg
from django.db.backends.postgresql import base, operations
from psycopg_pool import PoolTimeout

PATIENCE_SECONDS = 30  # with a server that is there, but whose connections are all in use
KNOCK_SECONDS = 3
TRUST_SECONDS = 0.5
NEWS_SECONDS = 1  # for which one knock's result does for every thread


class _Knocker:
    def __init__(self) -> None:
        self._one_at_a_time = threading.Lock()
        self._stale_at, self._trouble = 0.0, ""

    def require_server(self, database: "DatabaseWrapper") -> None:
        with self._one_at_a_time:
            if time.monotonic() >= self._stale_at:
                self._trouble = database.knock()
                self._stale_at = time.monotonic() + NEWS_SECONDS
            if self._trouble:
                raise psycopg.OperationalError(self._trouble)


class _Operations(operations.DatabaseOperations):
    def last_executed_query(self, cursor: Any, sql: str, params: Any) -> Any:
        """For the debug log. A cursor keeps no text of a statement that was prepared already."""
        return super().last_executed_query(cursor, sql, params) or sql


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = _Operations
    pool: Any
    _knocker = _Knocker()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                if connection := self._if_alive(super().get_new_connection(conn_params)):
                    return connection
            except PoolTimeout:
                if time.monotonic() > give_up:
                    raise
            self._knocker.require_server(self)

    def _if_alive(self, connection: Any) -> Any:
        """One that was found sound a moment ago is trusted, which saves a busy server many a round trip."""
        if not self.pool or time.monotonic() < vars(connection).get("trusted_until", 0):
            return connection
        try:
            self.pool.check_connection(connection)
        except psycopg.Error:
            self.pool.putconn(connection)
            return None
        connection.trusted_until = time.monotonic() + TRUST_SECONDS
        return connection

    def preparing_cursor(self) -> Any:
        """It sends values apart from their statement, which the server then plans only once."""
        self.close_if_health_check_failed()
        self.ensure_connection()
        with self.wrap_database_errors:
            return self._prepare_cursor(base.ServerBindingCursor(self.connection))  # type: ignore[attr-defined, call-arg]

    def knock(self) -> str:
        """Why the server cannot be reached. If it can, the pool is rid of its dead connections."""
        parameters: dict[str, Any] = self.get_connection_params() | {"connect_timeout": KNOCK_SECONDS}
        try:
            psycopg.connect(**parameters).close()
        except psycopg.OperationalError as error:
            return "" if "too many clients" in str(error) else str(error)
        self.pool.check()
        return ""
