"""A line on the lobby's wall, from the speaker's frame to each of 1,000 signed-in players' sockets."""

import asyncio
import gc
import statistics
import time

from bench._browsing import Browser
from bench._crowd.boards import Board, board, modes_in, parser_for
from bench._crowd.tabs import Frame, Tab
from bench._floor import floor_figures
from bench._report import Figure, p99, report
from testing.sockets import Account, sign_up

SOCKETS, LINES = 1000, 40
PAUSE = 0.7  # seconds between lines, so that they fall all round the sockets' ten-second pulse
ARRIVING_AT_ONCE = 8


class Audience:
    def __init__(self) -> None:
        self.arrivals: list[float] = []
        self.all_heard = asyncio.Event()

    def hear(self, frame: Frame) -> None:
        if frame["type"] == "messages" and frame["channel"] == "wall":
            self.arrivals += [time.perf_counter()] * len(frame["messages"])
            if len(self.arrivals) >= SOCKETS:
                self.all_heard.set()

    async def waits_for(self, speaker: Tab, text: str) -> list[float]:
        self.arrivals = []
        self.all_heard.clear()
        began = time.perf_counter()
        await speaker.ask(type="say", channel="wall", text=text)
        await asyncio.wait_for(self.all_heard.wait(), 60)
        return [1000 * (each - began) for each in self.arrivals]


async def measure(running: Board, accounts: list[Account]) -> list[Figure]:
    audience, door = Audience(), asyncio.Semaphore(ARRIVING_AT_ONCE)
    lobby = Browser(running.ports[0], accounts[0]).get("/").replace(accounts[0].inbox, "wall")

    async def arrive(number: int) -> Tab:
        async with door:
            tab = await Tab.open(running.port_for(number), accounts[number], audience.hear)
            await tab.watch(lobby, accounts[number].inbox)
            await tab.wait_until(lambda: "unread" in tab.kinds_heard)
            return tab

    tabs = await asyncio.gather(*map(arrive, range(SOCKETS)))
    gc.freeze()  # or the listeners all stop while this process walks through their sockets
    lines = []
    for number in range(LINES):
        await asyncio.sleep(PAUSE)
        lines.append(await audience.waits_for(tabs[number], f"Line {number}, for all to hear."))
    waits = [wait for line in lines for wait in line]
    return [
        Figure("lines heard, each once", len(waits), at_least=SOCKETS * LINES, at_most=SOCKETS * LINES),
        Figure("a line to a socket, p50", statistics.median(waits), "ms"),
        Figure("a line to a socket, p99", p99(waits), "ms", at_most=400),
        Figure("the slowest line to its last socket", max(waits), "ms"),
        Figure("errors", sum(len(each.errors) for each in tabs) + running.faults_logged, at_most=0),
        Figure("the largest process", running.most_megabytes, "MB"),
    ]


def main() -> None:
    figures = []
    for mode in modes_in(parser_for(__doc__).parse_args()):
        with board(mode) as running:
            least = floor_figures(**running.for_floor)
            accounts = sign_up(running.realm, *(f"Caller {number}" for number in range(SOCKETS)))
            running.start()
            figures += [each.of(mode) for each in (*asyncio.run(measure(running, accounts)), *least)]
    report(*figures)


if __name__ == "__main__":
    main()
