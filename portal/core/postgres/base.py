"""The pool alone cannot tell a busy server from a dead one, and after a restart it finds its dead connections
one at a time, sleeping ever longer between them. So it is asked briefly, and the server itself in between."""

import threading
import time
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

PATIENCE_SECONDS = 30  # with a server that is there, but whose connections are all in use
KNOCK_SECONDS = 3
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


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any
    _knocker = _Knocker()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                return super().get_new_connection(conn_params)
            except PoolTimeout:
                if time.monotonic() > give_up:
                    raise
            self._knocker.require_server(self)

    def knock(self) -> str:
        """Why the server cannot be reached. If it can, the pool is rid of its dead connections."""
        parameters: dict[str, Any] = self.get_connection_params() | {"connect_timeout": KNOCK_SECONDS}
        try:
            psycopg.connect(**parameters).close()
        except psycopg.OperationalError as error:
            return "" if "too many clients" in str(error) else str(error)
        self.pool.check()
        return ""
