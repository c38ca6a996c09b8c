"""Kingdoms' orders between three real servers, on a wire that loses, repeats and reorders.

Each realm is killed, two are cut off, and one is restored from a backup. Then everything is counted.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress

from bench._net import Site, Trio
from bench._report import Figure, report
from bench.drills._federation_books import Flows, balance, deliveries
from bench.drills._federation_wire import FAULTS, Wire
from portal.kit.refusal import Refusal
from testing.programs import wait_until

ROUNDS = 16
MOST_ORDERS = 30_000
ORDERS_A_LORD = 400  # well within what the couriers carry in an hour
SHORTEST_ABSENCE = 15
DRAIN_TARGET = 60
DRAIN_PATIENCE = 180


class Drill:
    def __init__(self, stack: ExitStack, orders: int, seed: int) -> None:
        self.orders, self.seed, self.rounds = orders, seed, 0
        self.masters = max(3, -(-orders // (3 * ORDERS_A_LORD)))
        self.trio, self.wire = Trio(stack, "bench.drills._federation_orders"), Wire(random.Random(seed))
        self.trio.link(lambda site: stack.enter_context(self.wire.proxy(site.id, site.realm.port)))
        self.placed: Counter[str] = Counter()
        self.events: Counter[str] = Counter()
        self.doomed: list[str] = []
        self.nights: dict[str, list[Flows]] = {site.name: [] for site in self.trio.sites}
        self.drains: list[Figure] = []

    def run(self) -> Iterator[Figure]:
        trio = self.trio
        trio.all_do("enrol", self.masters)
        trio.drain()
        trio.all_do("endow")
        trio.drain()
        opening = trio.all_do("census.take")
        self.wire.is_faulty = True
        self._suffer()
        self.wire.is_faulty = False
        trio.drain(DRAIN_PATIENCE)
        self._night()  # for the armies that are still camped
        trio.drain(DRAIN_PATIENCE)
        closing = trio.all_do("census.take")
        yield from self._what_was_done()
        yield from balance(opening, closing, (night for each in self.nights.values() for night in each))
        yield from deliveries(closing, self.doomed)
        yield from self._soundness()
        yield from self.drains

    def _suffer(self) -> None:
        hub, port, fell = self.trio.sites
        for site in (hub, fell, port):
            self._round(lambda site=site: self._kill_and_start(site))  # type: ignore[misc]
        self._night()
        self._partition(port, "a partition heals")
        self._round()
        self._night()
        self._restore(port)
        self._round(lambda: self._kill_and_start(hub))
        self._night()
        self._outage(hub, "the hub restarts")
        self._round(lambda: self._kill_and_start(port))
        self._partition(fell, "the poller's partition heals")
        self._night()
        self._outage(fell, "the poller restarts")
        while self.rounds < ROUNDS:
            self._round()

    def _round(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        """All three realms give orders at once."""
        self.rounds += 1
        due = self.orders * self.rounds // ROUNDS - self.placed.total()
        for number, site in enumerate(self.trio.sites):
            site.clerk.ask("place", (due + number) // 3, self.masters, f"{self.seed}/{self.rounds}/{number}")
        time.sleep(self.wire.chance.uniform(0.5, 1.5))
        meanwhile()
        for site in self.trio.sites:
            placed, doomed = site.clerk.answer()
            self.placed += placed
            self.doomed += doomed
        print(f"{self.placed.total():,} of {self.orders:,} orders given", file=sys.stderr)

    def _night(self) -> None:
        self.events["nights"] += 1
        for site, flows in zip(self.trio.sites, self.trio.all_do("turn_night"), strict=True):
            self.nights[site.name].append(flows)

    def _kill(self, site: Site) -> None:
        self.events["servers killed"] += 1
        site.kill()

    def _kill_and_start(self, site: Site) -> None:
        self._kill(site)
        site.start()

    def _partition(self, site: Site, ending: str) -> None:
        self.events["partitions"] += 1
        self._absence(lambda: self.wire.cut_off.add(site.id))
        self._time_return(ending, self.wire.cut_off.clear)

    def _outage(self, site: Site, ending: str) -> None:
        self._absence(lambda: self._kill(site))
        self._time_return(ending, site.start)

    def _absence(self, begin: Callable[[], None]) -> None:
        """Orders pile up on both sides, and the retries grow further apart."""
        ends_at = time.monotonic() + SHORTEST_ABSENCE
        self._round(begin)
        time.sleep(max(0, ends_at - time.monotonic()))

    def _restore(self, site: Site) -> None:
        """Two rounds and a night are forgotten, and orders go on while it recovers."""
        backup = self.trio.folder / "backup.zip"
        self._round(lambda: site.realm.command("backup", backup))
        site.clerk.do("squander")
        self._round()
        self._night()
        self._round()
        wait_until(lambda: site.clerk.do("has_squandered"), "the spendthrift's convoys", DRAIN_PATIENCE)
        self._kill(site)
        site.clerk.do("let_go")
        site.realm.command("restore", backup, "--overwrite")
        self.nights[site.name].pop()
        self.events["restores"] += 1
        self._round(site.start)

    def _time_return(self, ending: str, come_back: Callable[[], None]) -> None:
        """With no new orders to hurry it, and no further loss: each lost call would add a wait of its own."""
        self.wire.is_faulty, began = False, time.monotonic()
        come_back()
        with suppress(TimeoutError):
            self.trio.drain(DRAIN_PATIENCE)
        self.drains.append(Figure(f"all drained after {ending}", time.monotonic() - began, "s", DRAIN_TARGET))
        self.wire.is_faulty = True

    def _what_was_done(self) -> Iterator[Figure]:
        yield Figure("orders", self.placed.total(), at_least=self.orders)
        yield from (Figure(f"orders: {name}", count) for name, count in sorted(self.placed.items()))
        yield from (Figure(name, self.wire.counts[name]) for name in ("calls left alone", *FAULTS))
        yield from (Figure(name, count) for name, count in self.events.items())

    def _soundness(self) -> Iterator[Figure]:
        audits = [site.realm.command("audit", check=False) for site in self.trio.sites]
        faults, tracebacks = [each for each in audits if each.returncode], self.trio.tracebacks()
        for complaint in [*(each.stdout + each.stderr for each in faults), *tracebacks[:3]]:
            print(complaint, file=sys.stderr)
        yield Figure("realms whose audit fails", len(faults), at_most=0)
        yield Figure("tracebacks in the servers' logs", len(tracebacks), at_most=0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run drill federation", description=__doc__)
    parser.add_argument("--orders", type=int, default=10_000, help="among all three realms (default: 10000)")
    parser.add_argument(
        "--seed", type=int, default=1, help="of the orders; the timing is never the same twice"
    )
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    asked = parser.parse_args()
    if not 1 <= asked.orders <= MOST_ORDERS:
        parser.error(f"--orders must be from 1 to {MOST_ORDERS}")
    try:
        with ExitStack() as stack:
            figures = list(Drill(stack, asked.orders, asked.seed).run())
    except (Refusal, TimeoutError) as failure:
        sys.exit(str(failure))
    report(*figures)


if __name__ == "__main__":
    main()
