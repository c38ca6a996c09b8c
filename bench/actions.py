"""One player's commonest actions, against the floor.

Each is timed in turn with a floor action, so that whatever else slows the machine slows both.
"""

import asyncio
import statistics
import time
from collections.abc import Callable

from bench._crowd.boards import Board, board, modes_in, parser_for
from bench._crowd.players import Delver, Householder, Lord, Player
from bench._floor import Floor, floor, milliseconds
from bench._report import Figure, p99, report
from testing.sockets import sign_up

WARM_UP, SAMPLES = 30, 300
PAUSE = 0.03  # seconds before each action and each floor action: a socket may send 20 frames a second


async def compare(player: Player, kind: str, floor_action: Callable[[], object], most: float) -> list[Figure]:
    await player.arrive()
    ours: list[float] = []
    floors: list[float] = []
    while len(ours) < WARM_UP + SAMPLES:
        deed = await player.choose()
        await asyncio.sleep(PAUSE)
        began = time.perf_counter()
        await deed.do()
        if deed.kind == kind:
            ours.append(1000 * (time.perf_counter() - began))
            await asyncio.sleep(PAUSE)
            floors.append(milliseconds(floor_action))
    await player.tab.close()
    usual, least = statistics.median(ours[WARM_UP:]), statistics.median(floors[WARM_UP:])
    return [
        Figure(f"{kind}, p50", usual, "ms"),
        Figure(f"{kind}, p99", p99(ours[WARM_UP:]), "ms"),
        Figure(f"the floor beside {kind}, p50", least, "ms"),
        Figure(f"{kind}, in floors", usual / least, "×", at_most=most),
    ]


async def measure(running: Board, least: Floor) -> list[Figure]:
    lord, householder, delver = sign_up(running.realm, "Aldous", "Brenna", "Corwin")
    port = running.ports[0]
    return [
        *await compare(Lord(port, lord), "a fight round", least.over_http, 1.5),
        *await compare(Householder(port, householder), "a Spiders move", least.over_socket, 2.5),
        *await compare(Delver(port, delver), "a Dungeon move", least.over_socket, 2.5),
    ]


def main() -> None:
    figures = []
    for mode in modes_in(parser_for(__doc__).parse_args()):
        with board(mode) as running, floor(**running.for_floor) as least:
            running.start()
            figures += [each.of(mode) for each in asyncio.run(measure(running, least))]
    report(*figures)


if __name__ == "__main__":
    main()
