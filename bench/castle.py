"""Castle under load: the cost of a tick, and twenty live matches on a server that is held to one core.

Every match is the crowded field of 150 enemies and 60 defenders, with one player on a real socket who pings
the map about once a second. A ping takes the same way as any click: the inbox, a commit, and the answer.
"""

import argparse
import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import psutil

from bench._report import Figure, p99, report
from castle_td.rulebook import RULEBOOK
from castle_td.rules.content import CastleContent
from castle_td.rules.engine import CastleEngine
from castle_td.tests.crowd import crowded
from portal.kit.content import load_content
from portal.kit.dice import Dice
from portal.kit.playout import Playout
from portal.kit.realtime import Advance
from portal.kit.simulation import Trial
from testing.matches import Seat, fork_tables
from testing.realm import ScratchRealm
from testing.sockets import Tabs, sign_up

CONTENT = load_content(CastleContent, Path(__file__).parents[1] / "seeds" / "castle_td")
ENGINE = CastleEngine(CONTENT)
TICKS = 600
WARM_UP_SECONDS = 3
SECONDS = 40
PING = {"do": "ping", "square": [3, 3]}


@dataclass
class Watch:
    """What one player saw after the warm-up."""

    characters: int = 0
    gaps: list[float] = field(default_factory=list)  # between frames, in seconds
    waits: list[float] = field(default_factory=list)  # from a click to its answer


def tick_cost() -> Iterator[Figure]:
    state, dice, costs = crowded(CONTENT), Dice.seeded("bench"), []
    for _ in range(TICKS):
        began = time.perf_counter()
        ENGINE.tick(state, dice)
        costs.append(1000 * (time.perf_counter() - began))
    yield Figure("a crowded tick, mean", statistics.mean(costs), "ms", at_most=2)
    yield Figure("a crowded tick, p99", p99(costs), "ms", at_most=2)


def busiest_wave() -> Figure:
    """Of a game between four bots, in events alone."""
    playout = Playout.begin(RULEBOOK, CONTENT, Trial("bench", None, {"difficulty": "hard", "players": "4"}))
    waves: dict[int, list[int]] = {}
    for played in playout:
        wave = waves.setdefault(playout.state.cleared, [0, 0])
        wave[0] += len(msgspec.json.encode(played.applied.events))
        wave[1] += played.action.ticks if isinstance(played.action, Advance) else 0
    most = max(size * ENGINE.tick_rate / ticks for size, ticks in waves.values() if ticks > 100)
    return Figure("the busiest wave of four bots, to a player", most / 1000, "KB/s", at_most=15)


def play(seat: Seat, start: float, seed: int) -> Watch:
    watch, whims = Watch(), random.Random(seed)
    click_at, clicked, last_frame = start + whims.random(), 0.0, start
    while (now := time.monotonic()) < start + SECONDS:
        if not clicked and now >= click_at:
            clicked, click_at = now, now + whims.uniform(0.5, 1.5)
            seat.send("play", action=PING)
        try:
            text = seat.tab.wire.recv(1 if clicked else max(0.001, click_at - now))
        except TimeoutError:
            continue
        now, frame = time.monotonic(), json.loads(text)
        if now >= start:
            watch.characters += len(text)
        if frame["type"] == "declined":
            sys.exit(frame["sentence"])
        elif frame["type"] == "played":
            watch.waits.append(now - clicked)
            clicked = 0
        elif frame["type"] == "frame" and now >= start:
            watch.gaps.append(now - last_frame)
            last_frame = now
    return watch


def live_matches(count: int) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, ScratchRealm(folder) as realm, Tabs() as tabs:
        accounts = sign_up(realm, *(f"Warden {number}" for number in range(count)))
        state = crowded(CONTENT)
        tables = fork_tables(realm, "castle_td", accounts, state.options, state)
        server = psutil.Process(realm.serve().pid)
        _hold_apart(server)
        seats = [
            Seat(tabs.open(realm.port, each, {}), table) for each, table in zip(accounts, tables, strict=True)
        ]
        start = time.monotonic() + WARM_UP_SECONDS
        with ThreadPoolExecutor(count) as pool:
            watching = [pool.submit(play, seat, start, number) for number, seat in enumerate(seats)]
            time.sleep(WARM_UP_SECONDS)
            server.cpu_percent()
            watches = [each.result() for each in watching]
        load, memory = server.cpu_percent(), server.memory_info().rss
    waits = [1000 * wait for each in watches for wait in each.waits]
    beats = min(
        len(each.gaps) - len(each.waits) for each in watches
    )  # each answer comes with a frame of its own
    yield Figure("live matches", count, at_least=20)
    yield Figure("the slowest one's ticks a second", beats / SECONDS, at_least=9.9)
    yield Figure("between frames, p99", p99([1000 * gap for each in watches for gap in each.gaps]), "ms")
    yield Figure("the server's one core", load, "%")
    yield Figure("the server's memory", memory / 1e6, "MB")
    most = max(each.characters for each in watches) / SECONDS / 1000
    yield Figure("the crowded field, to a player", most, "KB/s", at_most=15)
    yield Figure("click to confirmed effect, p50", statistics.median(waits), "ms")
    yield Figure("click to confirmed effect, p99", p99(waits), "ms", at_most=150)


def _hold_apart(server: psutil.Process) -> None:
    """Each of its threads to the first core, and the players to the others, where the system allows it."""
    if hasattr(server, "cpu_affinity") and len(cores := server.cpu_affinity() or []) > 1:
        for thread in server.threads():
            psutil.Process(thread.id).cpu_affinity(cores[:1])
        psutil.Process().cpu_affinity(cores[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, choices=range(1, 21), default=20, metavar="1..20")
    parser.add_argument("--json", action="store_true")
    count = parser.parse_args().matches
    report(*tick_cost(), busiest_wave(), *live_matches(count))


if __name__ == "__main__":
    main()
