"""A player with a socket. Like the page's script, it sends a frame again only when it has reconnected."""

import json
import secrets
import time
from abc import abstractmethod
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, TypeAlias

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from bench.drills._crash.journal import Request
from bench.drills._crash.player import RETRY_SECONDS, Player

Frame: TypeAlias = dict[str, Any]


class Caller(Player):
    _wire: ClientConnection | None = None
    _port = 0
    _asked: tuple[Frame, Request] | None = None
    _answer: Frame | None = None

    @abstractmethod
    def greeting(self) -> list[Frame]:
        """What it sends on each new connection."""

    @abstractmethod
    def hear(self, frame: Frame) -> None: ...

    def ask(self, kind: str, **fields: object) -> Frame:
        """A question, which changes nothing and so is not in the journal."""
        return self._exchange(Request(self.game, secrets.token_hex(8)), kind, fields)

    def do(self, kind: str, **fields: object) -> bool:
        """Whether it was done, and not refused."""
        with self.journal.asking(self.game, secrets.token_hex(8)) as request:
            return self._exchange(request, kind, fields)["type"] in ("played", "said")

    def wait_until(self, holds: Callable[[], object]) -> None:
        while not holds():
            self._listen(1)

    def pause(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            self._listen(left)

    def greet(self) -> None:
        for frame in self.greeting():
            self._send(frame)

    def hang_up(self) -> None:
        if self._wire:
            self._wire.close()
        self._wire = None
        if self._asked:
            self._asked[1].port = 0

    def leave(self) -> None:
        self.hang_up()
        super().leave()

    def _exchange(self, request: Request, kind: str, fields: Frame) -> Frame:
        self._asked, self._answer = ({"type": kind, "id": request.id} | fields, request), None
        self._send_asked()
        self.wait_until(lambda: self._answer)
        assert self._answer
        return self._answer

    def _send_asked(self) -> None:
        if self._asked and self._send(self._asked[0]):
            self.journal.sent(self._asked[1], self._port)

    def _send(self, frame: Frame) -> bool:
        with suppress(WebSocketException):  # the next listening finds it closed
            if self._wire:
                self._wire.send(json.dumps(frame))
                return True
        return False

    def _listen(self, seconds: float) -> None:
        try:
            frame = json.loads((self._wire or self._dial()).recv(seconds))
        except TimeoutError:
            return
        except (WebSocketException, OSError):
            self.hang_up()
            time.sleep(RETRY_SECONDS)
            return
        if frame["type"] in ("error", "dismissed"):
            raise RuntimeError(frame["sentence"])
        if self._asked and frame.get("id") == self._asked[1].id:
            self._asked, self._answer = None, frame
        self.hear(frame)

    def _dial(self) -> ClientConnection:
        self._port = self.whims.choice(self.ports)
        address, headers = f"ws://127.0.0.1:{self._port}/live/", {"Cookie": self.account.cookie}
        wire = connect(
            address, additional_headers=headers, proxy=None, max_queue=None, max_size=None, close_timeout=1
        )
        self._wire = ExitStack().enter_context(wire)  # `hang_up` closes it
        self.greet()
        self._send_asked()
        return self._wire
