"""Orders to planets and their starbases."""

from msgspec.structs import replace

from lurkers.rules.model.domain import Domain
from lurkers.rules.model.orders import (
    Buy,
    Dock,
    Govern,
    LayKeel,
    PlanetOrder,
    SetDuty,
    SetPlanetCode,
    SetTax,
    StockTorpedoes,
)
from lurkers.rules.model.planet import Planet, Service
from lurkers.rules.model.space import point_of
from lurkers.rules.orders.codes import checked_code
from lurkers.rules.orders.keels import keep_tech, lay_keel
from lurkers.rules.orders.purchases import base_of, buy, stock_torpedoes
from portal.kit.refusal import Refusal


def give(domain: Domain, order: PlanetOrder) -> None:
    planet = domain.planet(order.planet)
    match order:
        case Buy():
            buy(domain.content, planet, order.item, order.count)
            keep_tech(planet, order.item)
        case StockTorpedoes():
            stock_torpedoes(domain.content, planet, order.kind, order.count)
        case SetTax():
            _set_tax(planet, order)
        case Govern():
            planet.governor = order.governor
        case SetPlanetCode():
            planet.code = checked_code(order.code)
        case LayKeel():
            lay_keel(domain, planet, order.design)
        case SetDuty():
            base_of(planet).duty = order.duty
        case Dock():
            _dock(domain, planet, order)


def _set_tax(planet: Planet, order: SetTax) -> None:
    if order.natives and not planet.natives:
        raise Refusal(f"{planet.name} has no natives to tax.")
    if order.colonists is not None:
        planet.tax = order.colonists
    if planet.natives and order.natives is not None:
        planet.natives.tax = order.natives
    planet.governor = replace(planet.governor, sets_tax=False)


def _dock(domain: Domain, planet: Planet, order: Dock) -> None:
    base = base_of(planet)
    if order.ship is None:
        base.service = None
        return
    ship = domain.ship(order.ship)
    if point_of(ship) != point_of(planet):
        raise Refusal(f"{ship.name} is not at {planet.name}.")
    base.service = Service(ship.id, order.recycles)
