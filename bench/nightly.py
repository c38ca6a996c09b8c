"""A Kingdoms night for 1,000 lords and for 10,000, on a real server, while a player goes on playing.

It is timed from the dawn to the end of its last step, with the pauses that it leaves to players.
"""

import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import partial

from bench._browsing import Browser
from bench._floor import floor_figures, milliseconds
from bench._night import Night, pass_night
from bench._report import Figure, report
from testing.programs import find_postgres, new_database, postgres
from testing.realm import ScratchRealm
from testing.sockets import sign_up

FEW, MANY = 1000, 10_000
LISTS = ("scores/", "scores/?page=1000", "proving-grounds/", "raid/?page=1000", "raid/?name=777", "tavern/")
LOOKS = 9
_SETTLE = """
from bench._townspeople import give_lords_to, open_on, settle
from kingdoms.rules.lord import Standing
open_on(100)
settle({lords})
settle({lords} // 10, Standing.RETIRED, sleepers=0)
give_lords_to(["Nightowl"])
"""


def slowest_list(browser: Browser) -> float:
    looks = (partial(browser.get, f"/kingdoms/{address}") for address in LISTS)
    return max(statistics.median(milliseconds(look) for _ in range(LOOKS)) for look in looks)


def night_of(lords: int, environment: dict[str, str]) -> tuple[Night, float, int]:
    """Also the milliseconds of the slowest list of lords, and the audit's exit code."""
    with tempfile.TemporaryDirectory() as folder, ScratchRealm(folder, **environment) as realm:
        [account] = sign_up(realm, "Nightowl")
        realm.python(_SETTLE.format(lords=lords))
        realm.serve()
        night = pass_night(realm, account)
        listing = slowest_list(Browser(realm.port, account))
        return night, listing, realm.command("audit", check=False).returncode


def measure(name: str, database_for: Callable[[int], dict[str, str]]) -> Iterator[Figure]:
    few, _, faults_of_few = night_of(FEW, database_for(FEW))
    many, listing, faults = night_of(MANY, database_for(MANY))
    growth = (many.seconds / MANY) / (few.seconds / FEW)
    yield Figure(f"{name}: a night of {FEW:,} lords", few.seconds, "s")
    yield Figure(f"{name}: a night of {MANY:,} lords", many.seconds, "s", at_most=20)
    yield Figure(f"{name}: time a lord, {MANY:,} against {FEW:,}", growth, "x", at_most=1.1)
    for way, waits in (("HTTP", many.over_http), ("a socket", many.over_socket)):
        yield Figure(f"{name}: actions over {way} meanwhile", len(waits))
        yield Figure(f"{name}: over {way}, p50", statistics.median(waits), "ms")
        yield Figure(f"{name}: over {way}, slowest", max(waits), "ms", at_most=1000)
    yield Figure(f"{name}: the slowest list of lords, p50", listing, "ms", at_most=250)
    yield Figure(f"{name}: audits that found a fault", bool(faults_of_few) + bool(faults), at_most=0)


def main() -> None:
    figures = list(measure("SQLite", lambda _: {}))
    if find_postgres():
        with postgres() as server:
            figures += measure("PostgreSQL", lambda n: {"DATABASE_URL": new_database(server, f"lords_{n}")})
    report(*figures, *floor_figures())


if __name__ == "__main__":
    main()
