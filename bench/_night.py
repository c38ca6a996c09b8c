"""Lets a running realm's dawn come, while a player goes on acting over HTTP and over a socket."""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from bench._browsing import Browser
from bench._floor import milliseconds
from testing.matches import Seat, set_tables
from testing.realm import ScratchRealm
from testing.sockets import Account, Tabs

PAUSE = 0.2  # seconds between one client's actions
CAMPAIGNS = 4  # now and then the advice loses one within a night
_DAWN = """
import sys, time
from datetime import timedelta
realm = Realm.current()
Realm.objects.update(day_began_at=realm.day_began_at - timedelta(days=1))
runs = NightlyRun.objects.filter(door="kingdoms", day=realm.day + 1)
while not (run := runs.exclude(finished_at=None).first()):
    if failed := runs.exclude(error="").first():
        sys.exit(failed.error)
    time.sleep(0.25)
print((run.finished_at - run.due_at).total_seconds())
"""


class Night(NamedTuple):
    seconds: float
    over_http: list[float]  # each action's milliseconds
    over_socket: list[float]


def pass_night(realm: ScratchRealm, account: Account) -> Night:
    """The account has a lord, whom the night wakes like any other."""
    tables = set_tables(realm, "dungeon", [[account]] * CAMPAIGNS)
    browser = Browser(realm.port, account)
    with Tabs() as tabs, ThreadPoolExecutor() as threads:
        moves = _delving(Seat(tabs.open(realm.port, account, {}), table) for table in tables)
        _bank(browser), next(moves)  # a server's first requests load its code
        night = threads.submit(realm.python, _DAWN)
        banking = threads.submit(_repeat, lambda: _bank(browser), night)
        delving = threads.submit(_repeat, lambda: next(moves), night)
        return Night(float(night.result()), banking.result(), delving.result())


def _repeat(act: Callable[[], list[float]], until: Future[str]) -> list[float]:
    waits = []
    while not until.done():
        waits += act()
        time.sleep(PAUSE)
    return waits


def _bank(browser: Browser) -> list[float]:
    def move(deed: str) -> None:
        if "notice refusal" in browser.post("/kingdoms/vault/", do=deed, amount=1):
            sys.exit(f"The vault refused to {deed}.")

    return [milliseconds(lambda: move("deposit")), milliseconds(lambda: move("withdraw"))]


def _delving(seats: Iterator[Seat]) -> Iterator[list[float]]:
    for seat in seats:
        while not seat.moment["outcome"]:
            yield _delve(seat)
    sys.exit("Every campaign ended before the night did.")


def _delve(seat: Seat) -> list[float]:
    """Asks for advice, and takes it."""

    def ask(kind: str, **fields: object) -> None:
        seat.send(kind, **fields)
        if refusal := seat.tab.next("hint", "played", "declined", "error").get("sentence"):
            sys.exit(refusal)

    waits = [milliseconds(lambda: ask("hint"))]
    return waits + [
        milliseconds(partial(ask, "play", action=each)) for each in seat.latest("hint")["actions"][:1]
    ]
