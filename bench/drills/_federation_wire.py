"""A realm's proxy, which loses, repeats and reorders calls and answers, or cuts a realm off."""

import json
import random
import threading
import time
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

PERCENT_EACH = 4
LONGEST_DELAY = 3
ANSWERS_KEPT = 8
FAULTS = LOST, LATE, REPEATED, ANSWER_LOST, ANSWER_LATE, ANSWER_REPEATED = (
    "calls lost",
    "calls overtaken",
    "calls repeated",
    "answers lost",
    "answers overtaken",
    "answers repeated",
)


class Answer(NamedTuple):
    status: int
    body: bytes


@dataclass
class Wire:
    chance: random.Random
    is_faulty: bool = False
    cut_off: set[str] = field(default_factory=set)  # realm ids
    counts: Counter[str] = field(default_factory=Counter)

    @contextmanager
    def proxy(self, realm_id: str, port: int) -> Iterator[str]:
        """Gives the address that stands for a realm's port on loopback."""
        line = _Line(self, realm_id, port)

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                if answer := line.carry(self.path, body):
                    with suppress(OSError):  # the caller has been killed
                        self.send_response(answer.status)
                        self.send_header("Content-Length", str(len(answer.body)))
                        self.end_headers()
                        self.wfile.write(answer.body)

            do_GET = do_POST  # noqa: N815

            def log_message(self, *_: Any) -> None:
                pass

        with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}"
            finally:
                server.shutdown()

    def next_fault(self) -> str:
        if not self.is_faulty:
            return ""
        roll = self.chance.randrange(100) // PERCENT_EACH
        fault = FAULTS[roll] if roll < len(FAULTS) else ""
        self.counts[fault or "calls left alone"] += 1
        return fault


class _Line:
    def __init__(self, wire: Wire, realm_id: str, port: int) -> None:
        self.wire, self.realm_id, self.port = wire, realm_id, port
        self.given: dict[str, deque[Answer]] = defaultdict(lambda: deque(maxlen=ANSWERS_KEPT))
        self.withheld: dict[str, Answer] = {}

    def carry(self, path: str, body: bytes) -> Answer | None:
        """None hangs up on the caller."""
        fault = self.wire.next_fault()
        if fault in (LATE, REPEATED):
            threading.Thread(target=self._forward_later, args=[path, body], daemon=True).start()
        if fault in (LOST, LATE) or not (answer := self._forward(path, body)):
            return None
        return self._meddle(_caller(body), answer, fault)

    def _meddle(self, caller: str, answer: Answer, fault: str) -> Answer | None:
        """A call has one answer, so an old one can come only in place of a new one."""
        if fault == ANSWER_LATE:
            self.withheld[caller] = answer
        if fault in (ANSWER_LOST, ANSWER_LATE):
            return None
        given = self.given[caller]
        if fault == ANSWER_REPEATED and given:
            return self.wire.chance.choice(list(given))
        if self.wire.is_faulty and given and self.wire.chance.random() < 0.3:
            answer = self.withheld.pop(caller, answer)
        given.append(answer)
        return answer

    def _forward_later(self, path: str, body: bytes) -> None:
        time.sleep(self.wire.chance.uniform(0, LONGEST_DELAY))
        self._forward(path, body)

    def _forward(self, path: str, body: bytes) -> Answer | None:
        ends = {self.realm_id, _caller(body)}
        if ends & self.wire.cut_off:
            return None
        with suppress(OSError, HTTPException), closing(HTTPConnection("127.0.0.1", self.port, 90)) as realm:
            realm.request("POST" if body else "GET", path, body)
            response = realm.getresponse()
            answer = Answer(response.status, response.read())
            return None if ends & self.wire.cut_off else answer  # a long poll can be cut while it waits
        return None


def _caller(body: bytes) -> str:
    """From the outside of the bundle's first envelope. Joining has none."""
    with suppress(ValueError, LookupError):
        return str(json.loads(json.loads(body)["envelopes"][0]["text"])["origin"])
    return ""
