"""Times one thing on both realms by turns, so that the machine's noise falls on both alike."""

import statistics
from collections.abc import Callable, Sequence
from http.client import HTTPConnection
from typing import NamedTuple

from bench._floor import milliseconds
from testing.programs import PATIENCE

ROUNDS, MORE_ROUNDS = 5, 20
SUSPICIOUS = 1.25


class Timing(NamedTuple):
    name: str
    new: float  # the median, in milliseconds
    aged: float

    @property
    def ratio(self) -> float:
        return self.aged / self.new


def compare(name: str, deeds: Sequence[Callable[[], object]], rounds: int = ROUNDS) -> Timing:
    """The new realm's deed, then the aged one's. What looks slower is timed further. All times count."""
    times: tuple[list[float], list[float]] = ([], [])
    for more in (rounds, MORE_ROUNDS):
        for nth in range(more):
            for side in (nth % 2, 1 - nth % 2):
                times[side].append(milliseconds(deeds[side]))
        if (timing := Timing(name, *map(statistics.median, times))).ratio < SUSPICIOUS:
            break
    return timing


def status_of(port: int, address: str, cookie: str) -> int:
    """Asks for the whole page, as a browser does when it is sent there."""
    wire = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        wire.request("GET", address, headers={"Cookie": cookie})
        (response := wire.getresponse()).read()
        return response.status
    finally:
        wire.close()
