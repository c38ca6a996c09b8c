"""Embedded mode's channel layer."""

import asyncio
import time
from typing import Any

from channels.layers import InMemoryChannelLayer

SWEEP_SECONDS = 1


class ThreadSafeLayer(InMemoryChannelLayer):
    """The stock layer does not wake the server's loop for a send from another thread, such as Celery's,
    and walks every queue on every receive."""

    _loop: asyncio.AbstractEventLoop | None = None
    _swept_at = 0.0

    async def new_channel(self, prefix: str = "specific.") -> str:
        self._loop = asyncio.get_running_loop()
        return await super().new_channel(prefix)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if self._loop is asyncio.get_running_loop():
            await super().group_send(group, message)
        elif self._loop and self._loop.is_running():
            asyncio.run_coroutine_threadsafe(super().group_send(group, message), self._loop)

    def _clean_expired(self) -> None:
        if time.monotonic() > self._swept_at + SWEEP_SECONDS:
            self._swept_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
