"""What is read once for a batch of packets, and not again for each. The batch is one transaction."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar

T = TypeVar("T")

_remembered: ContextVar[dict[object, Any] | None] = ContextVar("remembered", default=None)


@contextmanager
def batch() -> Iterator[None]:
    token = _remembered.set({})
    try:
        yield
    finally:
        _remembered.reset(token)


def once_a_batch(read: Callable[[], T]) -> Callable[[], T]:
    """For what no packet needs to see changed by the ones before it. Outside a batch, it reads every time."""

    @wraps(read)
    def remembered() -> T:
        if (known := _remembered.get()) is None:
            return read()
        if read not in known:
            known[read] = read()
        result: T = known[read]
        return result

    return remembered
