"""Every page, on a realm of one busy week and on the same realm after ten busy years.

`_ageing/busy_day.py` says what is busy. `--all` lists each page's times, and not only the worst.
"""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from bench._ageing.busy_day import AGED_DAYS, NEW_DAYS
from bench._ageing.timing import Timing, compare, status_of
from bench._browsing import Browser
from bench._floor import floor_figures
from bench._night import pass_night
from bench._report import Figure, report
from testing.realm import ScratchRealm
from testing.sockets import Account, Tab, Tabs, sign_up

MOST_SLOWER = 1.5
WORST_SHOWN = 5
ACTIONS = 12
Realms = Sequence[ScratchRealm]  # the new, then the aged


def call(realm: ScratchRealm, module: str, expression: str) -> Any:
    code = f"import json; from bench._ageing.{module} import *; print(json.dumps({expression}))"
    process = realm.spawn("shell", "-v0", "-c", code)  # ageing may outlast a command's patience
    if process.wait():
        sys.exit(realm.log)
    return json.loads(realm.log.splitlines()[-1])


def prepare(new: ScratchRealm, aged: ScratchRealm) -> list[Account]:
    """The aged realm begins as a copy, so one cookie and one address serve for both."""
    accounts: list[Account] = sign_up(new, "Veteran", "Brawler", "Lodger")
    call(new, "cast", "assemble()")
    shutil.copytree(new.folder / "data", aged.folder / "data")
    for realm, days in ((new, NEW_DAYS), (aged, AGED_DAYS)):
        call(realm, "history", f"live_through({days})")
    new.command("audit")
    return accounts


def time_page(realms: Realms, address: str, accounts: list[Account]) -> Timing | None:
    """As the first of the cast, or else as a visitor, to whom it is shown."""
    for cookie in [*(each.cookie for each in accounts), ""]:
        looks = [partial(status_of, realm.port, address, cookie) for realm in realms]
        if (statuses := [look() for look in looks]) == [200, 200]:
            return compare(address, looks)
        if 200 in statuses or max(statuses) >= 500:
            sys.exit(f"{address} answers {statuses[0]} on the new realm and {statuses[1]} on the aged.")
    return None


def time_pages(realms: Realms, routes: dict[str, list[str]], accounts: list[Account]) -> Iterator[Figure]:
    timings, pageless = [], []
    for route, addresses in routes.items():
        timings += (found := list(filter(None, (time_page(realms, each, accounts) for each in addresses))))
        pageless += [] if found else [route]
    print(
        "These routes showed no page:",
        *(each for each in pageless if not each.startswith("admin:")),
        file=sys.stderr,
    )
    timings.sort(key=lambda timing: -timing.ratio)
    yield Figure("pages compared", len(timings))
    yield Figure("the median page, aged against new", timings[len(timings) // 2].ratio, "x")
    yield Figure("the slowest page on the aged realm", max(each.aged for each in timings), "ms")
    for nth, timing in enumerate(timings):
        if nth < WORST_SHOWN or timing.ratio > MOST_SLOWER or "--all" in sys.argv:
            yield from figures_of(timing)


def figures_of(timing: Timing) -> Iterator[Figure]:
    yield Figure(f"{timing.name}, new", timing.new, "ms")
    yield Figure(f"{timing.name}, aged against new", timing.ratio, "x", at_most=MOST_SLOWER)


def time_actions(realms: Realms, player: Account) -> Iterator[Figure]:
    def fight(browser: Browser) -> None:
        browser.post("/kingdoms/colosseum/", do="challenge", level=1)
        browser.post("/kingdoms/fight/", do="attack")
        browser.post("/kingdoms/fight/", do="finish")

    def listen(tab: Tab) -> None:
        tab.watch({})
        tab.watch({"wall": 0, "kingdoms-tavern": 0, player.inbox: 0})

    fights = [partial(fight, Browser(realm.port, player)) for realm in realms]
    yield from figures_of(compare("a fight", fights, ACTIONS))
    with Tabs() as tabs:
        listeners = [partial(listen, tabs.open(realm.port, player, {})) for realm in realms]
        yield from figures_of(compare("a socket's catching up", listeners))


def weigh_sweeps(realms: Realms) -> Iterator[Figure]:
    new, aged = (call(realm, "sweeps", "work_of_each()") for realm in realms)
    for name in new:
        growth = (aged[name] + 1) / (new[name] + 1)
        yield Figure(f"the database's work for the sweep '{name}'", growth, "x", at_most=MOST_SLOWER)


def time_nights(realms: Realms, player: Account) -> Iterator[Figure]:
    for name, realm in zip(("new", "aged"), realms, strict=True):
        night = pass_night(realm, player)
        yield Figure(f"a night, {name}", night.seconds, "s", at_most=20)
        yield Figure(
            f"its slowest action, {name}", max(night.over_http + night.over_socket), "ms", at_most=1000
        )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ScratchRealm(Path(folder, "new")) as new,
        ScratchRealm(Path(folder, "aged")) as aged,
    ):
        accounts, realms = prepare(new, aged), (new, aged)
        size = (aged.folder / "data" / "realm.sqlite3").stat().st_size
        figures = [Figure("the aged database", size / 1e6, "MB"), *weigh_sweeps(realms)]
        routes = call(new, "addresses", "candidates()")
        for realm in realms:
            realm.serve()
        figures += time_pages(realms, routes, accounts)
        figures += [*time_actions(realms, accounts[0]), *time_nights(realms, accounts[0])]
    report(*figures, *floor_figures())


if __name__ == "__main__":
    main()
