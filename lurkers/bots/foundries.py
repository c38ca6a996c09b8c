"""Alchemy and refining, at a base, once the ground no longer yields enough."""

from lurkers.bots.bearings import is_at
from lurkers.bots.desk import Desk
from lurkers.bots.piloting import RESERVE, Helm
from lurkers.bots.refitting import withdraw
from lurkers.bots.stewardship import spare_supplies
from lurkers.rules.model.entries import Ability, Role
from lurkers.rules.model.goods import METALS, Good, Goods
from lurkers.rules.model.orders import Transfer
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship

PLENTY = 2000  # kt, at which no more is made
FEED = Goods(supplies=1500)  # that freighters are to bring
LEAST_FLEET = 15
FUEL_A_SHIP = 120  # in the whole empire, on the surface or soon to be mined
METAL_A_SHIP = 60
GLUT = 6000  # supplies, for which there is no better use than alchemy
SOON = 10  # turns


def craft_wanted(desk: Desk, planet: Planet) -> Ability | None:
    """That of the foundry ship that this base should build, if any."""
    if len(desk.ships) < LEAST_FLEET:
        return None
    crafts = [each for ship in desk.ships if is_at(ship, planet) for each in desk.hull(ship).abilities]
    if Ability.REFINERY not in crafts and _in_prospect(desk, Good.FUEL) < FUEL_A_SHIP:
        return Ability.REFINERY
    is_glutted = sum(each.goods.supplies for each in desk.planets) > GLUT
    is_short = min(_in_prospect(desk, metal) for metal in METALS) < METAL_A_SHIP
    return Ability.ALCHEMY if Ability.ALCHEMY not in crafts and is_glutted and is_short else None


def work_foundries(desk: Desk) -> None:
    for ship in desk.ships:
        if desk.hull(ship).role is not Role.FOUNDRY:
            continue
        if (colony := desk.colony_at(ship)) and colony.base:
            _work(desk, ship, colony)
        elif not Helm(desk, ship).keeps_course():
            withdraw(Helm(desk, ship))


def _in_prospect(desk: Desk, mineral: Good) -> int:
    """For each ship."""
    return sum(
        each.goods[mineral] + min(each.ground[mineral], SOON * each.mines * each.density[mineral] // 100)
        for each in desk.planets
    ) // len(desk.ships)


def _work(desk: Desk, ship: Ship, colony: Planet) -> None:
    made = {good: -ship.goods[good] for good in (Good.SUPPLIES, *METALS) if ship.goods[good]}
    if ship.goods.fuel > RESERVE:
        made[Good.FUEL] = RESERVE - ship.goods.fuel
    if made:
        desk.give(Transfer(ship.id, made))
    if batch := {good: some for good, some in _batch(desk, ship, colony).items() if some}:
        desk.give(Transfer(ship.id, batch))


def _batch(desk: Desk, ship: Ship, colony: Planet) -> dict[Good, int]:
    hull, stock, supplies = desk.hull(ship), colony.goods, spare_supplies(desk, colony)
    if Ability.ALCHEMY in hull.abilities and min(stock[metal] for metal in METALS) < PLENTY:
        return {Good.SUPPLIES: min(supplies, hull.cargo)}
    if Ability.REFINERY in hull.abilities and stock.fuel < PLENTY:
        ore = max(METALS, key=lambda metal: stock[metal])
        return dict.fromkeys((Good.SUPPLIES, ore), min(supplies, stock[ore], hull.cargo // 2))
    return {}
