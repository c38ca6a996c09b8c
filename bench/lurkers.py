"""Lurkers at its largest: 11 empires, 500 planets and 500 ships, with a player in the largest empire.

The computer plays all eleven until the cluster has its 500 ships. That game is then put on a real server,
where the player gives orders over a socket, opens the map in Chromium and lets the host run.
"""

import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice

from playwright.sync_api import sync_playwright

from bench._floor import floor_figures
from bench._report import Figure, p99, report
from lurkers.rulebook import RULEBOOK
from lurkers.rules.model.ship import MOST_SHIPS
from lurkers.rules.model.state import State
from lurkers.tests.cast import STOCK, STOCK_ENGINE
from portal.kit.playout import Playout
from portal.kit.simulation import Trial
from testing.browser import Player
from testing.matches import Seat, Table, fork_tables
from testing.programs import find_chromium
from testing.realm import ScratchRealm
from testing.sockets import Account, Tabs, sign_up

OPTIONS = {"empires": "11", "planets": "500", "turns": "200", "share": "0"}
ORDERS, VISITS, TURNS = 200, 5, 5
PAUSE = 0.1  # seconds between orders, which is faster than anybody clicks
_PAINTED = """(selector) => document.querySelector(selector)
    && new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"""


def full_cluster() -> State:
    playout = Playout.begin(RULEBOOK, STOCK, Trial("bench", None, OPTIONS))
    for _ in playout:
        state: State = playout.state
        if len(state.ships) >= MOST_SHIPS:
            return state
    sys.exit(f"The game ended before it had {MOST_SHIPS} ships.")


def milliseconds(deed: Callable[[], object]) -> float:
    began = time.perf_counter()
    if refusal := deed():
        sys.exit(str(refusal))
    return 1000 * (time.perf_counter() - began)


def orders_for(state: State, race: str) -> Iterator[dict[str, object]]:
    """A course for a ship and a tax for a planet, in turn."""
    ships = [each for each in state.ships.values() if each.owner == race]
    planets = [each for each in state.planets.values() if each.owner == race]
    for ship, planet in zip(cycle(ships), cycle(planets)):
        yield {"do": "course", "ship": ship.id, "waypoints": [{"x": planet.x, "y": planet.y}]}
        yield {"do": "tax", "planet": planet.id, "colonists": 3}


def time_orders(seat: Seat, orders: Iterator[dict[str, object]]) -> Iterator[Figure]:
    waits = []
    for order in islice(orders, ORDERS):
        waits.append(milliseconds(partial(seat.draft, "order", orders=[order])))
        time.sleep(PAUSE)
    yield Figure("an order acknowledged, p50", statistics.median(waits), "ms")
    yield Figure("an order acknowledged, p99", p99(waits), "ms", at_most=50)


def time_visit(player: Player, table: Table) -> list[float]:
    """Until the map is painted and answers, and until the panels round it do."""
    player.page.goto(f"/lurkers/{table.match}/", wait_until="commit")
    signs = ("#map[data-turn]", "#ready:enabled")
    return [player.page.wait_for_function(_PAINTED, arg=sign, polling=10).json_value() for sign in signs]


def time_map(realm: ScratchRealm, account: Account, table: Table) -> Iterator[Figure]:
    """A first visit is by a new browser context, with nothing in its cache."""
    firsts, seconds = [], []
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=find_chromium())
        for _ in range(VISITS):
            player = Player(browser, realm.url)
            player.sign_in_as(account)
            firsts.append(time_visit(player, table))
            seconds.append(time_visit(player, table))
            player.context.close()
    for name, visits in (("a first visit", firsts), ("a second visit", seconds)):
        to_map, to_panels = map(statistics.median, zip(*visits, strict=True))
        yield Figure(f"the map usable on {name}, median", to_map, "ms", at_most=1000)
        yield Figure("and all its panels", to_panels, "ms")


def time_turns(seat: Seat) -> Iterator[Figure]:
    def pass_turn() -> object:
        turn = seat.moment["view"]["turn"]
        refusal = seat.draft("ready", is_ready=True)
        return refusal or not seat.wait_until(lambda moment: moment["view"] and moment["view"]["turn"] > turn)

    waits = [milliseconds(pass_turn) for _ in range(TURNS)]
    yield Figure("from Ready to the next turn, slowest", max(waits), "ms", at_most=2000)


def main() -> None:
    state = full_cluster()
    [(race, ships)] = Counter(ship.owner for ship in state.ships.values()).most_common(1)
    figures = [
        Figure("the turn in which there are 500 ships", state.turn),
        Figure("the player's ships", ships),
        Figure("the player's planets", state.scores[-1][race].planets),
        Figure("the state, as JSON", len(STOCK_ENGINE.store(state)) / 1000, "KB"),
    ]
    with tempfile.TemporaryDirectory() as folder, ScratchRealm(folder) as realm, Tabs() as tabs:
        [account] = sign_up(realm, "Regent")
        [table] = fork_tables(realm, "lurkers", [account], state.options, state, held=[race])
        realm.serve()
        figures += time_map(realm, account, table)
        seat = Seat(tabs.open(realm.port, account, {}), table)
        figures += [*time_orders(seat, orders_for(state, race)), *time_turns(seat)]
    report(*figures, *floor_figures())


if __name__ == "__main__":
    main()
