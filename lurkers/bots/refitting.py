"""Keeping warships armed and whole."""

from lurkers.bots.bearings import nearest
from lurkers.bots.desk import Desk
from lurkers.bots.piloting import Helm
from lurkers.bots.stewardship import raise_money
from lurkers.bots.strength import full_load
from lurkers.rules.formulas.outfit import FIGHTER_PRICE, room_in, torpedo_price
from lurkers.rules.formulas.starbases import affordable
from lurkers.rules.model.goods import Good
from lurkers.rules.model.orders import Arm, Dock, Item, Transfer
from lurkers.rules.model.planet import Planet, Tech
from lurkers.rules.model.ship import Ship

BADLY_DAMAGED = 30
SUPPLIES_A_POINT = 5  # of damage repaired


def refit(desk: Desk, ship: Ship) -> None:
    """With whatever the colony below can offer."""
    if not (colony := desk.colony_at(ship)):
        return
    if colony.base:
        _arm(desk, ship, colony)
        is_worn = ship.damage >= BADLY_DAMAGED or ship.crew < desk.hull(ship).crew // 2
        if is_worn and not colony.base.service and desk.give(Dock(colony.id, ship.id)):
            return
    if (supplies := ship.damage * SUPPLIES_A_POINT - ship.goods.supplies) > 0 and colony.goods.supplies:
        desk.give(Transfer(ship.id, {Good.SUPPLIES: supplies}, as_much_as_fits=True))


def is_fit(desk: Desk, ship: Ship) -> bool:
    hull = desk.hull(ship)
    least = full_load(hull, ship.design) // (2 if hull.bays else 5)
    return ship.damage < BADLY_DAMAGED and ship.ammo >= least and ship.crew >= hull.crew // 2


def withdraw(helm: Helm) -> None:
    port = nearest(_arsenals(helm.desk, helm.ship), helm.ship)
    if not (port and helm.sail(port)):
        helm.find_fuel()


def _arsenals(desk: Desk, ship: Ship) -> list[Planet]:
    """The bases that have the tech for its torpedoes, or else those that must buy it."""
    return [planet for planet in desk.bases if not _tech_lacking(desk, ship, planet)] or desk.bases


def _tech_lacking(desk: Desk, ship: Ship, planet: Planet) -> int:
    needed = desk.content.tube(ship.design.torp_type).tech if ship.design.tubes else 1
    return max(0, needed - planet.base.tech[Tech.TUBES]) if planet.base else needed


def _arm(desk: Desk, ship: Ship, colony: Planet) -> None:
    design = ship.design
    wanted = min(full_load(desk.hull(ship), design) - ship.ammo, room_in(desk.content, ship))
    if wanted <= 0 or colony not in _arsenals(desk, ship):
        return
    desk.buy_up_to(colony, Item.TUBE_TECH, _tech_lacking(desk, ship, colony))
    price = torpedo_price(desk.content, design.torp_type) if design.tubes else FIGHTER_PRICE
    raise_money(desk, colony, wanted * price.money)
    if not desk.give(Arm(ship.id, wanted)) and (most := affordable(colony.goods, price)):
        desk.give(Arm(ship.id, min(wanted, most)))
