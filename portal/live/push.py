"""Hints to the open sockets, sent after commit. One that is lost costs only time: each pulse catches up."""

import asyncio
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

log = logging.getLogger(__name__)

EVERYONE = "everyone"
PATIENCE_SECONDS = 1
MOST_POSTED = 1000  # batches waiting for the layer, past which they are lost


class _Push(NamedTuple):
    group: str
    event: dict[str, Any]


_gathered: ContextVar[list[_Push] | None] = ContextVar("gathered", default=None)


class _Post:
    """Hands pushes to the server's event loop, in order, without waiting for it."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.in_order = asyncio.Lock()
        self.room = threading.Semaphore(MOST_POSTED)

    def take(self, pushes: list[_Push]) -> None:
        if self.room.acquire(blocking=False):
            asyncio.run_coroutine_threadsafe(self._deliver(pushes), self.loop)

    async def _deliver(self, pushes: list[_Push]) -> None:
        async with self.in_order:
            await _send_each(pushes)
        self.room.release()


_post: _Post | None = None


def note_server_loop() -> None:
    global _post
    if not _post or _post.loop is not asyncio.get_running_loop():
        _post = _Post()


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def channel_group(channel: str) -> str:
    return f"channel.{channel}"


def match_group(public_id: str) -> str:
    return f"match.{public_id}"


def push(group: str, handler: str, **fields: Any) -> None:
    """Calls the method `handler` of each socket in the group."""
    transaction.on_commit(lambda: _committed(_Push(group, {"type": handler, "group": group, **fields})))


@contextmanager
def together() -> Iterator[None]:
    """Sends what is committed inside in one go: reaching the event loop costs more than a push does."""
    gathered: list[_Push] = []
    token = _gathered.set(gathered)
    try:
        yield
    finally:
        _gathered.reset(token)
        if gathered:
            _dispatch(gathered)


def recheck(user_id: int) -> None:
    """Has this user's sockets prove again that they are signed in and may hear what they listen to."""
    push(user_group(user_id), "on_recheck")


def nudge(user_id: int, text: str, link: str) -> None:
    """Tells a player who is on now of something that a door has stored for them. It costs no query."""
    push(user_group(user_id), "on_nudge", text=text, link=link)


def _committed(one: _Push) -> None:
    if (gathered := _gathered.get()) is None:
        _dispatch([one])
    else:
        gathered.append(one)


def _dispatch(pushes: list[_Push]) -> None:
    """A process with no server's loop makes one each time, and with it a connection to Redis."""
    if _post and _post.loop.is_running():
        _post.take(pushes)
    else:
        async_to_sync(_send_each)(pushes)


async def _send_each(pushes: list[_Push]) -> None:
    for one in pushes:
        await _send(*one)


async def _send(group: str, event: dict[str, Any]) -> None:
    layer = get_channel_layer()
    try:
        if layer:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await layer.group_send(group, event)
    except Exception as error:  # whatever ails Redis, the action itself has committed
        log.warning("A push was lost: %r", error)
