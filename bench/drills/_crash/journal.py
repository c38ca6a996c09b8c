"""What the players have sent and what they were told was done. It knows nothing of the database."""

import json
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias

Accounts: TypeAlias = dict[str, list[str]]  # the actions of each lord, seat or inbox, in order


def worded(action: object) -> str:
    return json.dumps(action, sort_keys=True)


@dataclass(eq=False)
class Request:
    game: str
    id: str
    port: int = 0  # of the server that has it, while one does
    sent_at: list[float] = field(default_factory=list)


class Journal:
    def __init__(self) -> None:
        self.acknowledged: Accounts = defaultdict(list)
        self.requests: list[Request] = []
        self.answers: Counter[str] = Counter()  # by game, leaving out refusals
        self.statuses: Counter[int] = Counter()
        self.slowest_page = 0.0
        self.troubles: list[str] = []
        self._open: set[Request] = set()
        self._sending = threading.Condition()

    @contextmanager
    def asking(self, game: str, request_id: str) -> Iterator[Request]:
        """Until it is answered."""
        with self._sending:
            self.requests.append(request := Request(game, request_id))
            self._open.add(request)
        yield request
        with self._sending:
            self._open.remove(request)

    def sent(self, request: Request, port: int) -> None:
        with self._sending:
            request.port = port
            request.sent_at.append(time.time())
            self._sending.notify_all()

    def acknowledge(self, game: str, account: str, action: str) -> None:
        with self._sending:
            self.acknowledged[account].append(action)
            self.answers[game] += 1

    def count(self, game: str) -> None:
        """An action that leaves no row of its own."""
        with self._sending:
            self.answers[game] += 1

    def take_back(self, game: str, account: str) -> None:
        with self._sending:
            self.acknowledged[account].pop()
            self.answers[game] += 1

    def note_page(self, status: int, seconds: float) -> None:
        with self._sending:
            self.statuses[status] += 1
            self.slowest_page = max(self.slowest_page, seconds)

    def in_flight(self) -> list[Request]:
        with self._sending:
            return [each for each in self._open if each.port]

    def next_sent(self, game: str, seconds: float) -> int | None:
        """Waits for an action to leave, of this game unless that is blank. Gives the port that it went to."""
        since = time.time()

        def port() -> int | None:
            fresh = (each for each in self.in_flight() if each.sent_at[-1] > since)
            return next((each.port for each in fresh if game in ("", each.game)), None)

        with self._sending:
            return self._sending.wait_for(port, seconds)
