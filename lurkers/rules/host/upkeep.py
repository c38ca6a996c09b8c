"""What crews make of their cargo."""

from lurkers.rules.formulas.outfit import torpedo_price
from lurkers.rules.formulas.starbases import affordable
from lurkers.rules.host.galaxy import Galaxy

SUPPLIES_A_POINT = 5  # of damage


def repair_with_supplies(galaxy: Galaxy) -> None:
    for ship in galaxy.ships:
        if points := min(ship.damage, ship.goods.supplies // SUPPLIES_A_POINT):
            ship.damage -= points
            ship.goods.supplies -= points * SUPPLIES_A_POINT


def make_torpedoes(galaxy: Galaxy) -> None:
    for ship in galaxy.ships:
        if ship.code == "mkt" and ship.design.tubes:
            price = torpedo_price(galaxy.content, ship.design.torp_type)
            count = affordable(ship.goods, price)
            ship.goods -= price * count
            ship.ammo += count
