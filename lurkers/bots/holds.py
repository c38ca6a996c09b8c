"""Loading and unloading."""

from lurkers.bots.amounts import Amounts
from lurkers.bots.desk import Desk
from lurkers.bots.ledger import MONEY_A_FACTORY, SEED_SUPPLIES
from lurkers.bots.stewardship import raise_money
from lurkers.bots.worlds import FULL_COLONY, clans_wanted
from lurkers.rules.formulas.outfit import MOST_MONEY_ABOARD
from lurkers.rules.model.goods import Good
from lurkers.rules.model.knowledge import Survey
from lurkers.rules.model.orders import Transfer
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship


def stow(desk: Desk, ship: Ship, colony: Planet, cargo: Amounts, fuel: int) -> None:
    """Leaves just this cargo aboard. Fuel is only put ashore where it is short."""
    money = min(MOST_MONEY_ABOARD, cargo.get(Good.MONEY, 0))
    raise_money(desk, colony, money - ship.goods.money)
    fuel = max(fuel, ship.goods.fuel if not colony.base else min(ship.goods.fuel, 60))
    wanted = cargo | {Good.MONEY: money, Good.FUEL: min(fuel, desk.hull(ship).tank)}
    moves = {good: min(wanted.get(good, 0) - ship.goods[good], colony.goods[good]) for good in Good}
    if moves := {good: amount for good, amount in moves.items() if amount}:
        desk.give(Transfer(ship.id, moves, as_much_as_fits=True))


def colony_kit(desk: Desk, survey: Survey | None, hold: int) -> Amounts:
    clans = min(hold, max(1, clans_wanted(desk.race, survey)) if survey else FULL_COLONY)
    workers = min(clans, FULL_COLONY)
    supplies = workers * SEED_SUPPLIES // FULL_COLONY
    return {Good.CLANS: clans, Good.SUPPLIES: supplies, Good.MONEY: workers * MONEY_A_FACTORY * 2 // 3}


def land_settlers(desk: Desk, ship: Ship, survey: Survey | None) -> None:
    if ship.goods.clans and not ship.drop:
        kit = colony_kit(desk, survey, ship.goods.clans)
        landed = {good: -some for good in kit if (some := min(kit[good], ship.goods[good]))}
        desk.give(Transfer(ship.id, landed))
