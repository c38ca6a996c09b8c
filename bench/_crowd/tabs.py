"""One open page's socket."""

import asyncio
import json
import re
import secrets
from collections.abc import Callable
from typing import Any, Self

from websockets.asyncio.client import ClientConnection, connect

from bench._browsing import BadAnswer
from testing.programs import PATIENCE
from testing.sockets import Account

Frame = dict[str, Any]
ANSWERS = ("played", "declined", "said", "refused")


class Tab:
    def __init__(self, wire: ClientConnection, hear: Callable[[Frame], None]) -> None:
        self.wire, self.hear = wire, hear
        self.errors: list[str] = []
        self.kinds_heard: set[str] = set()
        self._asked: dict[str, asyncio.Future[Frame]] = {}
        self._changed = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, port: int, account: Account, hear: Callable[[Frame], None]) -> Self:
        headers = {"Cookie": account.cookie, "Origin": f"http://127.0.0.1:{port}"}
        address = f"ws://127.0.0.1:{port}/live/"
        wire = await connect(
            address,
            additional_headers=headers,
            proxy=None,
            max_size=None,
            ping_interval=None,
            open_timeout=60,
        )
        return cls(wire, hear)

    @property
    def is_open(self) -> bool:
        return not self._reading.done()

    async def send(self, **frame: object) -> None:
        await self.wire.send(json.dumps(frame))

    async def watch(self, page: str, inbox: str) -> None:
        """Listens to what the page shows, from where the page left off."""
        feeds = re.findall(r'data-channel="([^"]+)" data-after="(\d+)"', page)
        place = re.search(r'data-place="([^"]*)"', page)
        channels = {inbox: 0} | {name: int(after) for name, after in feeds}
        await self.send(type="watch", channels=channels, place=place[1] if place else "")

    async def ask(self, **frame: object) -> None:
        request = secrets.token_hex(8)
        self._asked[request] = answer = asyncio.get_running_loop().create_future()
        await self.send(id=request, **frame)
        if sentence := (await asyncio.wait_for(answer, PATIENCE)).get("sentence"):
            raise BadAnswer(sentence)

    async def wait_until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._changed.clear()
            await asyncio.wait_for(self._changed.wait(), PATIENCE)

    async def close(self) -> None:
        await self.wire.close()

    async def _read(self) -> None:
        async for text in self.wire:
            frame = json.loads(text)
            self.kinds_heard.add(frame["type"])
            if frame["type"] == "error":
                self.errors.append(frame["sentence"])
            elif frame["type"] in ANSWERS:
                self._asked.pop(frame["id"]).set_result(frame)
            else:
                self.hear(frame)
            self._changed.set()
