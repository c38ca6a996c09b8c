"""Odd input to every address, form, frame, action, packet and import, on SQLite and on a scratch PostgreSQL.

It finds its own targets, and changes valid input one field at a time, in states where that is on offer.
"""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context

import django

from bench._report import Figure, report
from bench.drills._inputs import isolation
from bench.drills._inputs.findings import GROUPS, Findings, Plan
from testing import programs

DATABASES = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}


def drill(database_url: str, plan: Plan) -> Findings:
    """Needs a process of its own, because Django chooses its database once."""
    os.environ.update(DJANGO_SETTINGS_MODULE="testing.settings", DOORKEEP_TEST_DATABASE_URL=database_url)
    isolation.isolate(plan.seed)
    django.setup()
    from bench.drills._inputs.groups import run

    try:
        return run(plan)
    except Exception as error:  # Django's own cannot be unpickled by a process without settings
        raise RuntimeError("The drill itself has failed.") from error


def figures(database: str, found: Findings) -> list[Figure]:
    name = DATABASES[database]
    for target in found.unreached:
        print(f"{name}: never reached {target}", file=sys.stderr)
    return [
        *(Figure(f"{name}: {what}", count) for what, count in sorted(found.counts.items())),
        Figure(f"{name}: targets never reached", len(found.unreached), at_most=0),
        Figure(f"{name}: faults", len(found.faults), at_most=0),
    ]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run drill inputs", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    parser.add_argument("--size", type=float, default=1, help="multiplies the number of inputs (default: 1)")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS, help="these groups")
    parser.add_argument("--database", choices=DATABASES, help="(default: both at once)")
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    asked = parser.parse_args()
    if not 0 < asked.size <= 1000:
        parser.error("--size must be above 0, and 1000 at most")
    if asked.database != "sqlite" and not programs.find_postgres():
        sys.exit("PostgreSQL is not installed. Add --database sqlite to go without it.")
    return asked


def main() -> None:
    asked = arguments()
    plan = Plan(asked.seed, asked.size, tuple(asked.only))
    os.environ["PYTHONHASHSEED"] = "0"
    with ExitStack() as stack:
        urls = dict.fromkeys([asked.database] if asked.database else DATABASES, "")
        if "postgresql" in urls:
            urls["postgresql"] = programs.new_database(stack.enter_context(programs.postgres()), "inputs")
        pool = ProcessPoolExecutor(len(urls), get_context("spawn"), max_tasks_per_child=1)
        runs = {database: pool.submit(drill, url, plan) for database, url in urls.items()}
        pool.shutdown()
    report(*(each for database, run in runs.items() for each in figures(database, run.result())))


if __name__ == "__main__":
    main()
