"""The floor: the least that an action can cost on this machine, to set the board's own figures against."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from websockets.sync.client import connect

from bench._browsing import Browser
from bench._report import Figure
from testing.programs import is_listening, wait_until
from testing.realm import ScratchRealm
from testing.sockets import sign_up

WARM_UP, SAMPLES = 20, 200


class Floor(NamedTuple):
    over_http: Callable[[], object]
    over_socket: Callable[[], object]


@contextmanager
def floor(**environment: str) -> Iterator[Floor]:
    """On SQLite, unless it is given the `DATABASE_URL` of an empty database."""
    with tempfile.TemporaryDirectory() as folder, ScratchRealm(folder, **environment) as realm:
        [account] = sign_up(realm, "Floorboard")
        command = [sys.executable, "-m", "bench._floor_server", str(realm.port)]
        settings = {"DJANGO_SETTINGS_MODULE": "portal.settings"}
        realm.processes.append(subprocess.Popen(command, env=realm.environment | settings))
        wait_until(lambda: is_listening(realm.port), "the floor's server")
        browser, address = Browser(realm.port, account), f"ws://127.0.0.1:{realm.port}/"
        with connect(address, additional_headers={"Cookie": account.cookie}, proxy=None) as wire:

            def over_socket() -> object:
                wire.send("knock")
                return wire.recv()

            actions = Floor(lambda: browser.post("/floor/"), over_socket)
            for action in actions * WARM_UP:
                action()
            yield actions


def milliseconds(deed: Callable[[], object]) -> float:
    began = time.perf_counter()
    deed()
    return 1000 * (time.perf_counter() - began)


def floor_figures(**environment: str) -> list[Figure]:
    with floor(**environment) as actions:
        medians = [statistics.median(milliseconds(each) for _ in range(SAMPLES)) for each in actions]
    names = ("the floor action over HTTP, p50", "the floor action over a socket, p50")
    return [Figure(name, median, "ms") for name, median in zip(names, medians, strict=True)]
