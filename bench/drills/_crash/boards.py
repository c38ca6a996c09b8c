"""The processes of a scratch realm, and what each blow does to them."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import psutil

from bench.drills._crash.schedule import TO_THEIRS, Blow, Fault
from testing import programs
from testing.programs import is_listening, wait_until
from testing.realm import ScratchRealm


class Program:
    """One of ours. It is started again only after a kill, never because it has ended by itself."""

    def __init__(self, realm: ScratchRealm, is_ready: Callable[[int], bool], *arguments: str) -> None:
        self.name, self._is_ready = arguments[0], is_ready
        self._spawn = partial(realm.spawn, *arguments)
        self._process, self._was_up = self._spawn(), False

    def is_up(self) -> bool:
        if self._process.poll() is not None:
            raise ChildProcessError(f"`doorkeep {self.name}` ended by itself.")
        self._was_up = self._was_up or self._is_ready(self._process.pid)
        return self._was_up

    def await_start(self) -> None:
        wait_until(self.is_up, f"`doorkeep {self.name}` to start")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def kill_and_start(self) -> None:
        self.kill()
        self._process, self._was_up = self._spawn(), False


class Board:
    """An embedded realm: one process, on SQLite."""

    def __init__(self, stack: ExitStack, folder: Path, **environment: str) -> None:
        self.realm = stack.enter_context(ScratchRealm(folder, **environment))
        self.ports = [self.realm.port]
        self.webs: dict[int, Program] = {}
        self.jobs: dict[Blow, Program] = {}

    def start(self) -> None:
        for port in self.ports:
            is_ready = partial(lambda port, _: is_listening(port), port)
            self.webs[port] = Program(self.realm, is_ready, "serve", "--port", str(port))

    def halt(self) -> None:
        """So that the books stand still to be read."""
        for program in (*self.webs.values(), *self.jobs.values()):
            program.kill()

    def await_all(self) -> None:
        for program in (*self.webs.values(), *self.jobs.values()):
            program.await_start()

    def await_target(self, blow: Blow) -> None:
        """The others may still be starting, unless they are about to lose Redis or PostgreSQL."""
        if blow in TO_THEIRS:
            self.await_all()
        elif blow in self.jobs:
            self.jobs[blow].await_start()
        else:
            wait_until(lambda: any(each.is_up() for each in self.webs.values()), "a server to start")

    def strike(self, fault: Fault, port: int) -> None:
        self.jobs.get(fault.blow, self.webs[port]).kill_and_start()


class Cluster(Board):
    """Two servers, a worker and the beat. As in docker-compose.yml, PostgreSQL syncs and Redis does not."""

    def __init__(self, stack: ExitStack, folder: Path) -> None:
        self.postgres = stack.enter_context(programs.Postgres(is_durable=True))
        self.redis = stack.enter_context(programs.Redis())
        database = programs.new_database(self.postgres.url, "crash")
        super().__init__(stack, folder, DATABASE_URL=database, REDIS_URL=self.redis.url)
        self.ports.append(programs.free_port())

    def start(self) -> None:
        super().start()
        for blow, command in ((Blow.WORKER, "worker"), (Blow.BEAT, "beat")):
            self.jobs[blow] = Program(self.realm, self._has_called_redis, command)

    def strike(self, fault: Fault, port: int) -> None:
        if fault.blow not in TO_THEIRS:
            super().strike(fault, port)
            return
        service = self.redis if fault.blow in (Blow.REDIS, Blow.REDIS_CLEANLY) else self.postgres
        service.stop(cleanly=fault.blow in (Blow.REDIS_CLEANLY, Blow.POSTGRES_CLEANLY))
        time.sleep(fault.outage)
        service.start()

    def _has_called_redis(self, pid: int) -> bool:
        calls = psutil.Process(pid).net_connections("tcp")
        return any(each.raddr and each.raddr.port == self.redis.port for each in calls)
