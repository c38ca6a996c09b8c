"""The computer empire. It also stands in for a player who has left, and finishes a draft for one who asks.

It remembers nothing but its standing orders. The steps below come in the order of their claim on money.
"""

from lurkers.bots.admiralty import command_fleet
from lurkers.bots.convoys import disband
from lurkers.bots.desk import Desk
from lurkers.bots.diplomacy import conduct_diplomacy
from lurkers.bots.foundries import work_foundries
from lurkers.bots.freight import Freight
from lurkers.bots.intelligence import Intelligence
from lurkers.bots.pact import pay_tribute, planet_codes
from lurkers.bots.refitting import refit
from lurkers.bots.starbases import found_bases, run_bases
from lurkers.bots.station import support_station
from lurkers.bots.stewardship import govern_planets
from lurkers.bots.yards import lay_keels
from lurkers.rules.formulas.outfit import is_armed
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.entries import Role
from lurkers.rules.model.orders import Order
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.view import View
from portal.kit.dice import Dice

CIVIL_ROLES = (Role.FREIGHTER, Role.TANKER, Role.SCOUT, Role.FOUNDRY)


def rule_empire(content: LurkersContent, view: View, dice: Dice) -> list[Order]:
    desk = Desk(content, view, dice)
    intelligence = Intelligence(desk, conduct_diplomacy(desk))
    convoy = _form_convoy(desk, intelligence)
    disband(desk, kept=convoy)
    govern_planets(desk, intelligence, planet_codes(desk, intelligence))
    found_bases(desk)
    for ship in desk.ships:
        refit(desk, ship)
    work_foundries(desk)
    haulers = [ship for ship in desk.ships if _hauls(desk, ship) and ship not in convoy]
    Freight(desk, intelligence).dispatch(haulers)
    command_fleet(desk, intelligence, [ship for ship in desk.ships if _is_warship(desk, ship)])
    run_bases(desk, intelligence)
    lay_keels(desk, intelligence)
    return desk.orders


def _form_convoy(desk: Desk, intelligence: Intelligence) -> list[Ship]:
    if not (tidings := desk.view.tidings):
        return []
    return pay_tribute(desk, tidings.terms) if tidings.terms else support_station(desk, intelligence, tidings)


def _hauls(desk: Desk, ship: Ship) -> bool:
    return not _is_warship(desk, ship) and desk.hull(ship).role is not Role.FOUNDRY


def _is_warship(desk: Desk, ship: Ship) -> bool:
    return is_armed(desk.content, ship.design) and desk.hull(ship).role not in CIVIL_ROLES
