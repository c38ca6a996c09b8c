"""How soon an order takes effect on another realm, and how fast a backlog of convoys drains.

Three embedded servers run on SQLite, and then on a scratch PostgreSQL. Each order is a form posted to the
page that sends gold to an Agent. Each convoy is answered by its Agent's report.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

import httpx
import psutil

from bench._net import NAMES, Site, Trio
from bench._report import Figure, p99, report
from kingdoms.rules.estate import Goods
from portal.kit.refusal import Refusal
from testing import programs

LORDS = [f"lord {letter}" for letter in "abcdefghijk"]
MOST_ORDERS = 500  # one lord gives them all, and the couriers carry 600 an hour
MOST_BACKLOG = 5000
LONGEST_GAP = 0.3  # between orders. It varies, so that they do not fall in step with a timer
JOURNEY_TARGET = 1000
DRAIN_TARGET = 200


def journeys(trio: Trio, origin: Site, destination: Site, lord: str, count: int) -> list[float]:
    """In milliseconds."""
    headers, path = origin.clerk.do("sign_in", lord, destination.id)
    chance, began = random.Random(lord), time.time()
    with httpx.Client(base_url=origin.realm.url, headers=headers, trust_env=False) as browser:
        for number in range(count):
            form = {"do": "send_gold", "amount": "1", "request_id": str(number)}
            if "A convoy takes" not in browser.post(path, data=form).text:
                sys.exit("An order was refused.")
            time.sleep(chance.uniform(0, LONGEST_GAP))
    trio.drain()
    arrived = destination.clerk.do("arrivals", began)
    return [1000 * (arrived[key][1] - left) for key, left in origin.clerk.do("departures", count).items()]


def latencies(trio: Trio, count: int) -> Iterator[Figure]:
    routes = {
        "pushed": (trio.hub, trio.port),
        "polled": (trio.hub, trio.fell),
        "relayed": (trio.port, trio.fell),
    }
    for lord, (wire, ends) in zip(LORDS, routes.items(), strict=False):
        times = journeys(trio, *ends, lord, count)
        yield Figure(f"order to effect, {wire}, p50", statistics.median(times), "ms")
        yield Figure(f"order to effect, {wire}, p99", p99(times), "ms", at_most=JOURNEY_TARGET)


def backlog(trio: Trio, count: int) -> Iterator[Figure]:
    """It piles up while its destination is down, and is timed from that one's opening to the last report."""
    hub, port = trio.hub, trio.port
    port.kill()
    hub.clerk.do("pile_up", LORDS[2:], port.id, count)
    port.start()
    began, cpu_before = time.time(), _cpu_seconds(hub, port)
    trio.drain(300)
    cpu = _cpu_seconds(hub, port) - cpu_before
    arrived = [each for site in (hub, port) for each in site.clerk.do("arrivals", began - 60).items()]
    convoys = hub.clerk.do("departures", count).keys()
    began = min(began, *(at for key, (_, at) in arrived if key in convoys))
    times = [at for _, (_, at) in arrived if at >= began]
    if len(convoys & dict(arrived).keys()) != count:
        sys.exit("Some of the convoys were not unloaded.")
    seconds = max(times) - began
    yield Figure("backlog, packets a second, with the reports", len(times) / seconds, at_least=DRAIN_TARGET)
    yield Figure("backlog, convoys a second", count / seconds)
    yield Figure("backlog, both servers' CPU for a packet", 1000 * cpu / len(times), "ms")


def figures(database: str, urls: Sequence[str], asked: argparse.Namespace) -> list[Figure]:
    with ExitStack() as stack:
        trio = Trio(stack, "bench._convoys", urls)
        trio.link()
        trio.all_do("lords.enrol", LORDS)
        trio.drain()
        trio.all_do("lords.endow_agents", Goods(barracks=100))
        found = [*latencies(trio, asked.orders), *backlog(trio, asked.backlog)]
    return [figure._replace(name=f"{database}: {figure.name}") for figure in found]


def _cpu_seconds(*sites: Site) -> float:
    return sum(sum(psutil.Process(site.server.pid).cpu_times()[:2]) for site in sites)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run bench federation", description=__doc__)
    parser.add_argument("--orders", type=int, default=200, help="by each wire (default: 200)")
    parser.add_argument("--backlog", type=int, default=2000, help="convoys (default: 2000)")
    parser.add_argument("--only", choices=["sqlite", "postgres"], help="one database")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    asked = parser.parse_args()
    if not (2 <= asked.orders <= MOST_ORDERS and 1 <= asked.backlog <= MOST_BACKLOG):
        parser.error(f"--orders must be from 2 to {MOST_ORDERS}, and --backlog from 1 to {MOST_BACKLOG}")
    if asked.only != "sqlite" and not programs.find_postgres():
        parser.error("PostgreSQL is not installed: add --only sqlite")
    return asked


def main() -> None:
    asked, found = _arguments(), []
    try:
        if asked.only != "postgres":
            found += figures("SQLite", [""] * len(NAMES), asked)
        if asked.only != "sqlite":
            with programs.postgres() as server:
                urls = [programs.new_database(server, name.lower()) for name in NAMES]
                found += figures("PostgreSQL", urls, asked)
    except (Refusal, TimeoutError) as failure:
        sys.exit(str(failure))
    report(*found)


if __name__ == "__main__":
    main()
