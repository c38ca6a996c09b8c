"""Matches that begin from a prepared state."""

from itertools import count

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.state import Options
from lurkers.tests.browser.ruler import Ruler
from lurkers.tests.cast import STOCK_ENGINE
from portal.kit.dice import Dice
from testing.matches import fork_tables
from testing.sockets import sign_up

US, THEM = "aurelines", "ombrics"  # the first two seats
_SERIALS = count(1)
_HAND_OVER = """
from portal.matches.models import Seat
Seat.objects.filter(slug={seat!r}).update(user=User.objects.get(username={handle!r}))
"""


def new_handle():
    return f"Ruler{next(_SERIALS)}"


def opening(**options):
    return STOCK_ENGINE.setup(Options(**{"empires": 2} | options), Dice.seeded("staged"))


def home_of(state, seat):
    return state.planets[state.empires[seat].homeworld]


def settle_colonies(state, seat, **clans_by_name):
    wilds = (planet for planet in state.planets.values() if not planet.owner)
    colonies = list(zip(clans_by_name.items(), wilds, strict=False))
    for (name, clans), planet in colonies:
        planet.name, planet.owner, planet.goods, planet.natives = name, seat, Goods(clans=clans), None
    return [planet for _, planet in colonies]


def seat_at(realm, state, *players):
    """The players take the first seats, and the computer the rest."""
    accounts, seats = sign_up(realm, *(new_handle() for _ in players)), list(state.empires)[: len(players)]
    [table] = fork_tables(realm, "lurkers", accounts[:1], state.options, state, seats)
    for account, seat in zip(accounts[1:], seats[1:], strict=True):
        realm.python(_HAND_OVER.format(seat=seat, handle=account.handle))
    return [
        _sit(player, account, table, state.turn) for player, account in zip(players, accounts, strict=True)
    ]


def _sit(player, account, table, turn):
    player.sign_in_as(account)
    player.page.goto(f"/lurkers/{table.match}/")
    ruler = Ruler(player)
    ruler.await_turn(turn)
    return ruler
