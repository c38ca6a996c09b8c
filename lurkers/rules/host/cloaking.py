"""Cloaks, which go up before the add-on's first hook and are paid for after it."""

from lurkers.rules.formulas.travel import cloak_fuel
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.entries import Ability
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.ship import Mission


def engage(galaxy: Galaxy) -> None:
    for ship in galaxy.ships:
        ship.is_cloaked = ship.mission is Mission.CLOAK and Ability.CLOAK in galaxy.hull(ship).abilities


def pay_or_fail(galaxy: Galaxy) -> None:
    for ship in (each for each in galaxy.ships if each.is_cloaked):
        fuel = cloak_fuel(galaxy.hull(ship).mass)
        if ship.damage or ship.goods.fuel < fuel:
            ship.is_cloaked = False
            reason = "it is damaged" if ship.damage else f"it needs {fuel} kt of fuel a turn"
            galaxy.report(ship.owner, Topic.FLEET, f"{ship.name} could not cloak: {reason}.", ship)
        else:
            ship.goods.fuel -= fuel
