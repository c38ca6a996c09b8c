"""A process's one line to the channel layer, from which it hands each push to the sockets that want it.

A socket works without it, and then hears news at each pulse.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from channels.layers import get_channel_layer

from portal.live.crier import Crier, Member

log = logging.getLogger(__name__)


class Switchboard:
    def __init__(self) -> None:
        self._layer: Any = get_channel_layer()
        self._members: dict[str, set[Member]] = {}  # by group
        self._crier = Crier(self._members)
        self._rewiring = asyncio.Lock()
        self._address = ""
        self._relay: asyncio.Task[None] | None = None  # for as long as there are members

    async def move(self, member: Member, old: set[str], new: set[str]) -> None:
        """Joins each new group afresh: Redis may have been down, and the in-memory layer forgets in a day."""
        for group in new:
            self._members.setdefault(group, set()).add(member)
        for group in old - new:
            self._members[group].remove(member)
            if not self._members[group]:
                del self._members[group]
        async with self._rewiring:
            for group in old - new:
                if self._relay and group not in self._members:
                    with _surviving_redis():
                        await self._layer.group_discard(group, self._address)
            with _surviving_redis():
                await self._join(new)
            if self._relay and not self._members:
                self._relay.cancel()
                self._relay = None

    async def _join(self, groups: set[str]) -> None:
        if groups and not self._relay:
            self._address = await self._layer.new_channel()
            self._relay = asyncio.create_task(self._hand_on())
        for group in groups:
            await self._layer.group_add(group, self._address)

    async def _hand_on(self) -> None:
        while True:
            event = await self._layer.receive(self._address)
            if not self._crier.takes(event):
                for member in self._members.get(event.get("group"), ()):
                    member.post(event)


@lru_cache(1)
def switchboard_of(loop: asyncio.AbstractEventLoop) -> Switchboard:
    return Switchboard()


@contextmanager
def _surviving_redis() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log.warning("A socket could not change its groups: %r", error)
