"""Finds Chromium, PostgreSQL and Redis, and starts scratch copies of the servers on free ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

PATIENCE = 60


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def find_postgres():
    """The folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    packaged = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3])
    )
    initdb = packaged[-1] if packaged else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


def find_redis():
    return shutil.which("redis-server") or shutil.which("valkey-server")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


def wait_until(condition, what, seconds=PATIENCE):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.05)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    """`url` lacks a database's name. Only a durable one waits for the disk, as a real one does."""

    def __init__(self, is_durable=False):
        self.port, self.fsync = free_port(), "on" if is_durable else "off"
        self.url = f"postgres://doorkeep@127.0.0.1:{self.port}"
        self.owner = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses root

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="doorkeep-postgres-"))
        if self.owner:
            shutil.chown(self.folder, self.owner)
        options = ("--username=doorkeep", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        assert not self._spawn("initdb", *options).wait(), self.log
        self.start()
        return self

    def __exit__(self, *_):
        self._spawn("pg_ctl", "--mode=immediate", "stop").wait()
        self.process.wait()
        shutil.rmtree(self.folder)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def start(self):
        settings = ("--unix_socket_directories=", f"--fsync={self.fsync}", "--max_connections=200")
        self.process = self._spawn("postgres", "-p", str(self.port), "-h", "127.0.0.1", *settings)
        asking = [
            find_postgres() / "pg_isready",
            "-q",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-U",
            "doorkeep",
        ]
        wait_until(lambda: self.process.poll() is not None or not subprocess.call(asking), "PostgreSQL")
        assert self.process.poll() is None, self.log

    def stop(self, cleanly=False):
        if cleanly:
            self.process.send_signal(signal.SIGINT)  # its "fast" shutdown
        else:
            _kill_with_children(psutil.Process(self.process.pid))
        self.process.wait()

    def _spawn(self, program, *arguments):
        with (self.folder / "log").open("a") as log:
            command = [find_postgres() / program, "-D", "data", *arguments]
            return subprocess.Popen(command, cwd=self.folder, user=self.owner, stdout=log, stderr=log)


def _kill_with_children(parent):
    def is_gone(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() == psutil.STATUS_ZOMBIE
        return True

    parent.suspend()  # so that it has no more
    family = [*parent.children(), parent]
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    wait_until(lambda: all(map(is_gone, family)), "the killed to go")


@contextmanager
def postgres():
    """Yields the address of a new server, without a database's name."""
    with Postgres() as server:
        yield server.url


def new_database(server, name):
    import psycopg

    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{server}/{name}"


class Redis:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        command = [find_redis(), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_until(lambda: is_listening(self.port), "Redis")

    def stop(self, cleanly=False):
        (self.process.terminate if cleanly else self.process.kill)()
        self.process.wait()
