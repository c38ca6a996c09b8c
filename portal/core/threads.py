"""Runs blocking work for async code, without queueing for the one thread that Django gives it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_SECONDS = 5
BUSY = "The board is busy, and could not get to that. Nothing is lost: try again in a moment."


class Busy(Exception):
    """The work had waited too long for a thread, and was never begun."""


class Threads:
    """First come, first served. They are few, since SQLite's lock is unfair, and a crowd on it starves."""

    def __init__(self, count: int, name: str) -> None:
        self._pool = ThreadPoolExecutor(count, thread_name_prefix=name)

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.wrap_future(self._pool.submit(_tidily, partial(work, *args, **kwargs)))

    async def run_unless_busy(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        job = self._pool.submit(_tidily, partial(work, *args, **kwargs))
        # A job that has begun cannot be cancelled, so it is either done whole or not at all.
        give_up = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, job.cancel)
        try:
            return await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise Busy from None
        finally:
            give_up.cancel()


def _tidily(work: Callable[[], T]) -> T:
    try:
        return work()
    finally:
        if connection.vendor != "sqlite":  # back to the pool; SQLite's are kept, being dear to open
            connection.close()
