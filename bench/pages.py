"""The bytes that Chromium transfers for the lobby and for each game, headers included.

A first visit is by a new browser context, with nothing in its cache. A second follows in the same one.
"""

import sys
import tempfile
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from bench._floor import floor_figures
from bench._report import Figure, report
from testing.browser import Player
from testing.matches import set_tables
from testing.programs import find_chromium
from testing.realm import ScratchRealm
from testing.sockets import Account, sign_up

LOBBY_KB = 250
QUIET_MILLISECONDS = 1000  # with nothing new asked for, after which a page has all that it wants
MATCH_GAMES = {"spiders": "Spiders", "dungeon": "Dark Dungeon", "lurkers": "Lurkers", "castle_td": "Castle"}
_SET_UP = """
from kingdoms.actions.characters import create_character
from kingdoms.rules.content import Sex
from portal.doors.registry import open_realm
create_character(open_realm(), User.objects.get(), "Caller", Sex.LADY, "bench")
"""


class Meter:
    """Counts what comes over the network, as the browser's own tools do."""

    def __init__(self, player: Player) -> None:
        self.player, self.asked = player, 0
        self.sizes: list[int] = []
        self.faults: list[str] = []
        network = player.context.new_cdp_session(player.page)
        network.on("Network.requestWillBeSent", self._note_request)
        network.on("Network.responseReceived", self._note_status)
        network.on("Network.loadingFinished", lambda event: self.sizes.append(event["encodedDataLength"]))
        network.send("Network.enable")

    def visit(self, address: str) -> list[int]:
        """The size of each answer that did not come from the cache."""
        self.player.page.goto("about:blank")
        self.sizes.clear()
        self.player.page.goto(address)
        seen = None
        while seen != (seen := (self.asked, len(self.sizes))):
            self.player.page.wait_for_timeout(QUIET_MILLISECONDS)
        if faults := self.faults + self.player.errors:
            sys.exit(f"{address} did not load whole: {faults[0]}")
        return list(filter(None, self.sizes))

    def _note_request(self, _: Any) -> None:
        self.asked += 1

    def _note_status(self, event: Any) -> None:
        if event["response"]["status"] >= 400:
            self.faults.append(event["response"]["url"])


def weigh(browser: Browser, url: str, name: str, address: str, account: Account | None) -> Iterator[Figure]:
    player = Player(browser, url)
    if account:
        player.sign_in_as(account)
    meter = Meter(player)
    first, second = meter.visit(address), meter.visit(address)
    player.context.close()
    target = LOBBY_KB if address == "/" else None
    yield Figure(f"{name}, a first visit", sum(first) / 1000, "KB", at_most=target)
    yield Figure(f"{name}, its requests", len(first))
    yield Figure(f"{name}, a second visit", sum(second) / 1000, "KB")


def pages_for(realm: ScratchRealm, account: Account) -> Iterator[tuple[str, str, Account | None]]:
    yield "the lobby, signed out", "/", None
    yield "the lobby, signed in", "/", account
    realm.python(_SET_UP)
    yield "Kingdoms' great hall", "/kingdoms/", account
    for slug, title in MATCH_GAMES.items():
        [table] = set_tables(realm, slug, [[account]])
        hall = f"/{slug.removesuffix('_td')}/"
        yield f"{title}, the hall", hall, account
        yield f"{title}, a new game", f"{hall}{table.match}/", account


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ScratchRealm(folder) as realm, sync_playwright() as driver:
        [account] = sign_up(realm, "Caller")
        pages = list(pages_for(realm, account))
        realm.serve()
        browser = driver.chromium.launch(executable_path=find_chromium())
        figures = [figure for page in pages for figure in weigh(browser, realm.url, *page)]
    report(*figures, *floor_figures())


if __name__ == "__main__":
    main()
