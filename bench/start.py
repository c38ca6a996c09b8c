"""From starting the process to the first page, on a new data folder and on a used one; then idle memory."""

import tempfile
import time
from urllib.request import urlopen

import psutil

from bench._report import Figure, report
from testing.realm import ScratchRealm, interrupt

IDLE_SECONDS = 12  # two sweeps


def start(realm: ScratchRealm) -> tuple[float, psutil.Process]:
    began = time.perf_counter()
    server = realm.serve()
    urlopen(realm.url).read()
    return time.perf_counter() - began, psutil.Process(server.pid)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ScratchRealm(folder) as realm:
        first, server = start(realm)
        time.sleep(IDLE_SECONDS)
        memory = server.memory_info().rss / 1e6
        interrupt(realm.processes[-1])
        later, _ = start(realm)
    report(
        Figure("first start to first page", first, "s", at_most=5),
        Figure("later start to first page", later, "s", at_most=5),
        Figure("idle memory after the first start", memory, "MB", at_most=150),
    )


if __name__ == "__main__":
    main()
