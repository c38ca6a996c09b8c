"""Races for real: a thread and a database connection for each runner, released together."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from portal.kit.refusal import Refusal


def race(*runners):
    """Gives what each runner returned, or the Refusal that it met. Any other error is raised."""
    start = threading.Barrier(len(runners))

    def run(runner):
        start.wait()
        try:
            return runner()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(runners)) as pool:
        return list(pool.map(run, runners))


def successes(results):
    return sum(not isinstance(result, Refusal) for result in results)
