"""Alchemy and refining, at a base that has supplies to spare."""

from lurkers.bots.desk import Desk
from lurkers.bots.holds import stow
from lurkers.bots.piloting import RESERVE, Helm
from lurkers.bots.refitting import withdraw
from lurkers.bots.stewardship import spare_supplies
from lurkers.rules.model.entries import Ability
from lurkers.rules.model.goods import METALS, Good
from lurkers.rules.model.orders import Transfer
from lurkers.rules.model.ship import Ship

PLENTY = 600  # kt, at which no more is made


def work_foundry(desk: Desk, ship: Ship) -> None:
    hull, colony = desk.hull(ship), desk.colony_at(ship)
    if not colony or not colony.base:
        if not Helm(desk, ship).keeps_course():
            withdraw(Helm(desk, ship))
        return
    stock, supplies = colony.goods + ship.goods, spare_supplies(desk, colony) + ship.goods.supplies
    cargo: dict[Good, int] = {}
    if Ability.ALCHEMY in hull.abilities and min(stock[metal] for metal in METALS) < PLENTY:
        cargo = {Good.SUPPLIES: min(supplies, hull.cargo)}
    elif Ability.REFINERY in hull.abilities and stock.fuel < PLENTY:
        ore = max(METALS, key=lambda metal: stock[metal])
        cargo = dict.fromkeys((Good.SUPPLIES, ore), min(supplies, stock[ore] // 2, hull.cargo // 2))
    if ship.goods.fuel > RESERVE:
        desk.give(Transfer(ship.id, {Good.FUEL: RESERVE - ship.goods.fuel}))
    stow(desk, ship, colony, cargo, RESERVE)
