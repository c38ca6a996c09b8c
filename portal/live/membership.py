"""One socket's groups on the channel layer. Without them it still works, and hears news at each pulse."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from channels.layers import get_channel_layer

log = logging.getLogger(__name__)


class Membership:
    def __init__(self) -> None:
        self.layer: Any = get_channel_layer()
        self.address = ""
        self.has_address = asyncio.Event()
        self.joined: set[str] = set()

    async def next_push(self) -> Any:
        await self.has_address.wait()
        return await self.layer.receive(self.address)

    async def keep_to(self, wanted: set[str]) -> None:
        """Joins each one afresh: Redis may have been down, and the in-memory layer forgets after a day."""
        for group in self.joined - wanted:
            with _surviving_redis():
                await self.layer.group_discard(group, self.address)
        self.joined &= wanted
        with _surviving_redis():
            for group in wanted:
                if not self.address:
                    self.address = await self.layer.new_channel()
                    self.has_address.set()
                self.joined.add(group)  # first, as a failure can leave it half joined
                await self.layer.group_add(group, self.address)


@contextmanager
def _surviving_redis() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log.warning("A socket could not change its groups: %r", error)
