"""What is done once for all the packets of a contact, and not again for each."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass
class _Batch:
    known: dict[object, Any] = field(default_factory=dict)
    put_off: set[Callable[[], None]] = field(default_factory=set)


_in_hand: ContextVar[_Batch | None] = ContextVar("batch", default=None)


@contextmanager
def batch() -> Iterator[None]:
    token = _in_hand.set(this := _Batch())
    try:
        yield
    finally:
        _in_hand.reset(token)
        for work in this.put_off:
            work()


def once_a_batch(read: Callable[[], T]) -> Callable[[], T]:
    """For what may be a second or two out of date. Outside a batch, it reads every time."""

    @wraps(read)
    def remembered() -> T:
        if not (this := _in_hand.get()):
            return read()
        if read not in this.known:
            this.known[read] = read()
        result: T = this.known[read]
        return result

    return remembered


def after_batch(work: Callable[[], None]) -> None:
    """Once, however often it is asked for. Outside a batch, now."""
    if this := _in_hand.get():
        this.put_off.add(work)
    else:
        work()
