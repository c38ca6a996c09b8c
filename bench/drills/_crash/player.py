"""A player in a thread, who loads pages and sends a form again until it is answered."""

import re
import threading
import time
import traceback
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import ClassVar

import httpx

from bench.drills._crash.journal import Journal, Request
from testing.sockets import Account

RETRY_SECONDS = 0.25
PAGE_PATIENCE = 30  # as long as htmx waits
PAUSES = (0.1, 0.4)  # seconds between actions


class Player(threading.Thread, ABC):
    game: ClassVar[str]

    def __init__(self, account: Account, journal: Journal, ports: Sequence[int], seed: str) -> None:
        super().__init__(name=account.handle, daemon=True)
        self.account, self.journal, self.ports = account, journal, ports
        self.whims = Random(f"{seed}/{account.handle}")
        self.signs_of_life = 0  # times that all which this game needs of the board has been seen to work
        self.is_dismissed = False
        name, value = account.cookie.split("=")
        self._http = httpx.Client(cookies={name: value}, timeout=PAGE_PATIENCE, trust_env=False)

    @abstractmethod
    def act(self) -> None: ...

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)

    def leave(self) -> None:
        self._http.close()

    def run(self) -> None:
        try:
            while not self.is_dismissed:
                self.act()
                self.pause(self.whims.uniform(*PAUSES))
        except Exception:
            self.journal.troubles.append(f"{self.name} gave up: {traceback.format_exc()}")

    def get(self, path: str) -> str:
        while not (page := self._try(path)):
            time.sleep(RETRY_SECONDS)
        return page.raise_for_status().text

    def submit(self, path: str, page: str, do: str, **typed: object) -> httpx.Response:
        """The form on that page which does this."""
        form = next(each for each in page.split("<form ") if f'name="do" value="{do}"' in each)
        fields = dict(re.findall(r'name="(csrfmiddlewaretoken|request_id)" value="([^"]*)"', form))
        with self.journal.asking(self.game, fields["request_id"]) as request:
            while not (answer := self._try(path, fields | {"do": do} | typed, request)):
                request.port = 0
                time.sleep(RETRY_SECONDS)
        return answer

    def _try(
        self, path: str, form: dict[str, object] | None = None, request: Request | None = None
    ) -> httpx.Response | None:
        """At any server, as a proxy would."""
        port, began = self.whims.choice(self.ports), time.monotonic()

        def trace(event: str, _: object) -> None:
            if request and event == "http11.send_request_body.complete":
                self.journal.sent(request, port)

        answer, address = None, f"http://127.0.0.1:{port}{path}"
        with suppress(httpx.TransportError):
            answer = self._http.request(
                "POST" if form else "GET", address, data=form, extensions={"trace": trace}
            )
        self.journal.note_page(answer.status_code if answer else 0, time.monotonic() - began)
        return answer if answer and not answer.is_server_error else None
