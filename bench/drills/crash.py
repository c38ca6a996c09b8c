"""Kills a realm's processes, and restarts Redis and PostgreSQL, while clients play all five games.

Afterwards the games' own rows must hold each action that was acknowledged, once, and no other.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from bench._report import Figure, report
from bench.drills._crash.boards import Board, Cluster
from bench.drills._crash.ordeal import Ordeal
from bench.drills._crash.schedule import GAMES, rounds
from bench.drills._crash.verdict import compare
from testing import programs
from testing.net import Clerk

BREACHES_SHOWN = 10
SLOWEST_PAGE = 10  # seconds


def drill(kind: type[Board], faults: int, seed: str, log: Path | None) -> list[Figure]:
    with ExitStack() as stack:
        board = kind(stack, Path(stack.enter_context(tempfile.TemporaryDirectory())))
        ordeal = Ordeal(board, stack.enter_context(Clerk(board.realm, "bench.drills._crash.books")), seed)
        ordeal.undergo(rounds(faults, seed, is_embedded=kind is Board))
        if log:
            with log.open("a", encoding="utf-8") as file:
                file.write(board.realm.log)
        figures = [*_faults(ordeal, faults), *_play(ordeal), *_breaches(ordeal)]
    mode = "cluster" if kind is Cluster else "embedded"
    return [each._replace(name=f"{mode}: {each.name}") for each in figures]


def _faults(ordeal: Ordeal, wanted: int) -> Iterator[Figure]:
    yield Figure("faults", ordeal.blows.total(), at_least=wanted)
    yield from (Figure(blow, count) for blow, count in sorted(ordeal.blows.items()))
    yield Figure("faults with an action in flight", sum(map(bool, ordeal.in_flight)), at_least=wanted // 2)
    yield Figure("actions in flight at a fault", sum(ordeal.in_flight))
    again, done_at = (
        [each for each in ordeal.journal.requests if each.sent_at[1:]],
        ordeal.clerk.do("done_at"),
    )
    yield Figure("actions sent again", len(again))
    yield Figure(
        "those that had been done already",
        sum(done_at.get(each.id, float("inf")) < each.sent_at[-1] for each in again),
    )


def _play(ordeal: Ordeal) -> Iterator[Figure]:
    journal = ordeal.journal
    yield from (Figure(f"acknowledged, {game}", journal.answers[game], at_least=1) for game in GAMES)
    yield Figure("Castle purchases during a wave", ordeal.clerk.do("purchases_in_waves"))
    yield Figure("days turned", ordeal.day - 1)
    yield Figure("until all went on again, slowest", max(ordeal.recoveries, default=0), "s")
    yield Figure("a page's answer, slowest", journal.slowest_page, "s", at_most=SLOWEST_PAGE)
    yield Figure("pages that asked for patience (503)", journal.statuses[503])
    yield Figure("pages that broke (500)", journal.statuses[500], at_most=0)


def _breaches(ordeal: Ordeal) -> Iterator[Figure]:
    verdict = compare(ordeal.journal.acknowledged, ordeal.clerk.do("accounts"))
    audit = ordeal.board.realm.command("audit", check=False)
    breaches = {
        "lost": verdict.lost,
        "doubled, or done though refused": verdict.extra,
        "out of order": verdict.shuffled,
        "stuck": ordeal.journal.troubles,
        "logs at odds with their states": ordeal.clerk.do("faults_in_logs"),
        "failed audits": [audit.stdout + audit.stderr] if audit.returncode else [],
    }
    for name, found in breaches.items():
        for each in found[:BREACHES_SHOWN]:
            print(f"{name}: {each}", file=sys.stderr)
        yield Figure(name, len(found), at_most=0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run drill crash", description=__doc__)
    parser.add_argument("--faults", type=int, default=100, help="in cluster mode (default: 100)")
    parser.add_argument("--embedded", type=int, help="kills of an embedded server (default: a tenth as many)")
    parser.add_argument("--seed", default="1", help="of the faults and the players' whims")
    parser.add_argument("--log", type=Path, help="a file to add the servers' log to")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    given = parser.parse_args()
    counts = {Cluster: given.faults, Board: given.faults // 10 if given.embedded is None else given.embedded}
    if min(counts.values()) < 0 or not any(counts.values()):
        parser.error("there must be at least one fault, and neither count can be negative")
    if given.faults and not (programs.find_postgres() and programs.find_redis()):
        sys.exit("Cluster mode needs PostgreSQL and Redis. `--faults 0 --embedded 10` needs neither.")
    report(
        *(
            each
            for kind, count in counts.items()
            if count
            for each in drill(kind, count, given.seed, given.log)
        )
    )


if __name__ == "__main__":
    main()
