"""A realm to measure, in either mode."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import psutil

from portal.server.web import allow_many_connections
from testing.programs import Redis, find_postgres, find_redis, free_port, new_database, postgres
from testing.realm import ScratchRealm

MODES = ("embedded", "cluster")
WEB_PROCESSES = 2
_SETTLE = """
from kingdoms.actions.data import DATA
from portal.core import clock
from portal.doors.registry import open_realm
realm = open_realm()
DATA.store_settings(realm, {"fights_per_day": 500, "starting_hit_points": 5000})
realm.dawn_hour = (clock.now().hour + 12) % 24
realm.save()
"""


@dataclass
class Board:
    realm: ScratchRealm
    for_floor: dict[str, str]  # the environment that puts the floor on the same kind of database
    ports: list[int]

    def start(self) -> None:
        if "REDIS_URL" in self.realm.environment:
            self.realm.spawn("worker")
            self.realm.spawn("beat")
        for port in self.ports:
            self.realm.serve(port)

    def port_for(self, number: int) -> int:
        """As a proxy would share the players out."""
        return self.ports[number % len(self.ports)]

    @property
    def processes(self) -> list[psutil.Process]:
        return [psutil.Process(each.pid) for each in self.realm.processes]

    @property
    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self.processes)

    @property
    def most_megabytes(self) -> float:
        return max(each.memory_info().rss for each in self.processes) / 1e6

    @property
    def faults_logged(self) -> int:
        return str(self.realm.log).count("Traceback (most recent call last)")


@contextmanager
def board(mode: str) -> Iterator[Board]:
    """Not yet started. Its lords are hardy enough to fight throughout, and dawn is half a day off."""
    allow_many_connections()
    with ExitStack() as stack:
        environment, for_floor = {}, {}
        if mode == "cluster":
            server, redis = stack.enter_context(postgres()), stack.enter_context(Redis())
            environment = {"DATABASE_URL": new_database(server, "board"), "REDIS_URL": redis.url}
            for_floor = {"DATABASE_URL": new_database(server, "floor")}
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        realm = stack.enter_context(ScratchRealm(folder, **environment))
        realm.python(_SETTLE)
        yield Board(realm, for_floor, [free_port() for _ in range(WEB_PROCESSES if environment else 1)])


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--mode", choices=MODES, help="by default both, if PostgreSQL and Redis are installed"
    )
    return parser


def modes_in(asked: argparse.Namespace) -> list[str]:
    return [asked.mode] if asked.mode else list(MODES if find_postgres() and find_redis() else MODES[:1])
