"""From the frame that sends a note to the frame that shows it, over real sockets to an embedded server.

The players stand in a ring and each in turn writes to the next, one note at a time.
"""

import statistics
import sys
import tempfile
import time

from bench._floor import floor_figures
from bench._report import Figure, p99, report
from testing.realm import ScratchRealm
from testing.sockets import Tab, Tabs, sign_up, words_in

PLAYERS = 40
ROUNDS = 25  # a player may send 30 lines in half a minute


def milliseconds(sender: Tab, recipient: Tab, to: str, text: str) -> float:
    began = time.perf_counter()
    sender.send(type="say", id=text, channel="you", text=text, to=to)
    while text not in words_in([recipient.next("messages")]):
        pass
    taken = time.perf_counter() - began
    if (answer := sender.next("said", "refused", "error"))["type"] != "said":
        sys.exit(answer["sentence"])
    return 1000 * taken


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ScratchRealm(folder) as realm, Tabs() as opener:
        accounts = sign_up(realm, *(f"Caller {number}" for number in range(PLAYERS)))
        realm.serve()
        tabs = [opener.open(realm.port, account, {"wall": 0, account.inbox: 0}) for account in accounts]
        times = []
        for number in range(PLAYERS * ROUNDS):
            to = number % PLAYERS
            times.append(milliseconds(tabs[to - 1], tabs[to], accounts[to].handle, f"note-{number}"))
    report(
        Figure("notes sent", len(times)),
        Figure("a note's journey, p50", statistics.median(times), "ms"),
        Figure("a note's journey, p99", p99(times), "ms", at_most=50),
        *floor_figures(),
    )


if __name__ == "__main__":
    main()
