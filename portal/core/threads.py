"""Runs blocking work for async code, without queueing for the one thread that Django gives it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from asgiref.sync import sync_to_async
from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self._pool = ThreadPoolExecutor(count, thread_name_prefix=name)

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            try:
                return work(*args, **kwargs)
            finally:
                if connection.vendor != "sqlite":  # back to the pool; SQLite's are kept, being dear to open
                    connection.close()

        return await sync_to_async(run, thread_sensitive=False, executor=self._pool)()
