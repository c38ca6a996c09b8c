"""A crowd in all five games, each player acting every ten seconds, while five crowded waves of Castle run."""

import asyncio
import gc
import statistics
import sys
import time
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import cycle

from bench._crowd.boards import Board, board, modes_in, parser_for
from bench._crowd.players import Delver, Householder, Lord, Player, Regent, Warden
from bench._floor import floor_figures
from bench._report import Figure, p99, report
from bench.castle import CONTENT
from castle_td.tests.crowd import crowded
from testing.matches import fork_tables
from testing.sockets import sign_up

PLAYERS = {"embedded": 300, "cluster": 600}
KINDS: tuple[type[Player], ...] = (Warden, Lord, Householder, Delver, Regent)
WAVES = 5
PERIOD = 10  # seconds between one player's actions
SECONDS = 60
ARRIVING_AT_ONCE = 4


@dataclass
class Tally:
    waits: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: list[str] = field(default_factory=list)


def cast(running: Board, count: int) -> tuple[list[Player], list[Warden]]:
    """All the players, and those of them whose waves begin when they arrive."""
    accounts = sign_up(running.realm, *(f"Caller {number}" for number in range(count)))
    players: list[Player] = [
        kind(running.port_for(number), account)
        for number, (account, kind) in enumerate(zip(accounts, cycle(KINDS)))
    ]
    besieged, state = [each for each in players if isinstance(each, Warden)][:WAVES], crowded(CONTENT)
    tables = fork_tables(
        running.realm, "castle_td", [each.account for each in besieged], state.options, state
    )
    for warden, table in zip(besieged, tables, strict=True):
        warden.match = table.match
    return players, besieged


async def gather_in(players: list[Player]) -> None:
    door = asyncio.Semaphore(ARRIVING_AT_ONCE)

    async def arrive(player: Player) -> None:
        async with door:
            await player.arrive()

    await asyncio.gather(*map(arrive, players))


async def play(player: Player, start: float, tally: Tally) -> None:
    """By the clock, at a moment of its own in each period. Waiting for the computer's turn is not timed."""
    for period in range(SECONDS // PERIOD):
        await asyncio.sleep(start + (period + player.whims.random()) * PERIOD - time.monotonic())
        try:
            deed = await player.choose()
            began = time.perf_counter()
            await deed.do()
            tally.waits[deed.kind].append(1000 * (time.perf_counter() - began))
        except Exception as error:
            tally.errors.append(f"{type(player).__name__}: {error!r}")
    tally.errors += player.tab.errors + ([] if player.tab.is_open else ["A socket was closed."])


async def measure(running: Board, players: list[Player], besieged: list[Warden]) -> list[Figure]:
    await gather_in([each for each in players if each not in besieged])
    await gather_in(list(besieged))
    gc.freeze()  # or the players all stop while this process walks through what they have been sent
    tally, start, cpu, ticks = Tally(), time.monotonic(), running.cpu_seconds, [w.ticks for w in besieged]
    await asyncio.gather(*(play(each, start, tally) for each in players))
    seconds = time.monotonic() - start
    pace = min(each.ticks - before for each, before in zip(besieged, ticks, strict=True)) / seconds
    waits = [wait for each in tally.waits.values() for wait in each]
    for error in tally.errors[:10]:
        print(error, file=sys.stderr)
    return [
        Figure("players", len(players)),
        Figure("actions a second", len(waits) / seconds),
        Figure("the slowest wave's ticks a second", pace, at_least=9.5),
        *(
            Figure(f"{kind}, p50", statistics.median(each), "ms")
            for kind, each in sorted(tally.waits.items())
        ),
        Figure("any action, p50", statistics.median(waits), "ms"),
        Figure("any action, p99", p99(waits), "ms", at_most=250),
        Figure("any action, slowest", max(waits), "ms"),
        Figure("errors", len(tally.errors) + running.faults_logged, at_most=0),
        Figure("the largest process", running.most_megabytes, "MB", at_most=400),
        Figure("the realm's processes, of one core", 100 * (running.cpu_seconds - cpu) / seconds, "%"),
    ]


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--players", type=int, choices=range(25, 2001), metavar="25..2000")
    asked, figures = parser.parse_args(), []
    for mode in modes_in(asked):
        with board(mode) as running:
            least = floor_figures(**running.for_floor)
            players, besieged = cast(running, asked.players or PLAYERS[mode])
            running.start()
            figures += [each.of(mode) for each in (*asyncio.run(measure(running, players, besieged)), *least)]
    report(*figures)


if __name__ == "__main__":
    main()
