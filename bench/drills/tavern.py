"""Races in the private rooms, round after round, on SQLite and then on a scratch PostgreSQL.

Each round races accept against withdraw, two thieves on one sleeper and six people at one door.
"""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import django
from django.core.management import call_command

from bench._report import Figure, report
from testing import programs

BREACHES_SHOWN = 20


def drill(database_url: str, rounds: int) -> tuple[Counter[str], list[str]]:
    """Needs a process of its own, because Django chooses its database once."""
    os.environ.update(DJANGO_SETTINGS_MODULE="testing.settings", DOORKEEP_TEST_DATABASE_URL=database_url)
    django.setup()
    call_command("migrate", verbosity=0)
    from bench.drills._tavern_races import run

    return run(rounds)


def figures(database: str, url: str, rounds: int) -> list[Figure]:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        counts, breaches = process.submit(drill, url, rounds).result()
    for breach in breaches[:BREACHES_SHOWN]:
        print(f"{database}: {breach}", file=sys.stderr)
    return [
        *(Figure(f"{database}: {name}", count) for name, count in sorted(counts.items())),
        Figure(f"{database}: breaches", len(breaches), at_most=0),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run drill tavern", description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="on each database (default: 1000)")
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be 1 or more")
    if not programs.find_postgres():
        sys.exit("PostgreSQL is not installed.")
    on_sqlite = figures("SQLite", "", rounds)
    with programs.postgres() as server:
        on_postgres = figures("PostgreSQL", programs.new_database(server, "tavern"), rounds)
    report(*on_sqlite, *on_postgres)


if __name__ == "__main__":
    main()
