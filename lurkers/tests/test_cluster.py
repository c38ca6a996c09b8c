"""Daphne, Redis, PostgreSQL and a worker that is killed while it hosts a turn."""

from testing.matches import Seat, set_tables
from testing.programs import wait_until
from testing.sockets import sign_up

# It works the turn out and writes it, and then hangs with its transaction open.
DOOMED_WORKER = """
import pathlib, time
from django.core.management import call_command
from portal.matches.actions import host
commit = host.commit
def commit_and_hang(*arguments):
    commit(*arguments)
    pathlib.Path({sign!r}).touch()
    time.sleep(600)
host.commit = commit_and_hang
call_command("worker")
"""
HOSTED = "print(Step.objects.filter(kind='host').count())"


def test_a_worker_that_dies_in_mid_host_loses_no_orders_and_runs_no_turn_twice(cluster, real_tabs):
    [ann], sign = sign_up(cluster, "Ann"), cluster.folder / "hosting"
    [table] = set_tables(cluster, "lurkers", [[ann]])
    doomed = cluster.spawn("shell", "-c", DOOMED_WORKER.format(sign=str(sign)))
    cluster.serve()
    seat = Seat(real_tabs.open(cluster.port, ann, {}), table)
    [(number, home)] = seat.moment["view"]["planets"].items()
    assert (
        seat.draft("order", orders=[{"do": "buy", "planet": home["id"], "item": "mines", "count": 7}]) is None
    )
    assert seat.draft("ready", is_ready=True) is None

    wait_until(sign.exists, "the host to be under way")
    doomed.kill()
    doomed.wait()
    assert cluster.python(HOSTED) == "0"

    for command in ("worker", "worker", "beat"):
        cluster.spawn(command)
    view = seat.wait_until(lambda moment: moment["view"] and moment["view"]["turn"] > 1)["view"]
    cluster.python(f"from portal.matches import tasks; tasks.computer_plays({table.match!r}); tasks.sweep()")

    assert (view["turn"], view["planets"][number]["mines"]) == (2, home["mines"] + 7)
    assert cluster.python(HOSTED) == "1"
