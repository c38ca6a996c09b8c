"""Ships that turn supplies into metal, and metal into fuel."""

from lurkers.rules.formulas.stowage import room_for
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.entries import Ability
from lurkers.rules.model.goods import METALS, Good, Goods
from lurkers.rules.model.ship import Ship

_BATCH = Goods(supplies=-9, tri=1, dur=1, mol=1)


def transmute(galaxy: Galaxy) -> None:
    for ship in galaxy.ships:
        abilities = galaxy.hull(ship).abilities
        if Ability.ALCHEMY in abilities:
            ship.goods += _BATCH * (ship.goods.supplies // -_BATCH.supplies)
        if Ability.REFINERY in abilities:
            _refine(galaxy, ship)


def _refine(galaxy: Galaxy, ship: Ship) -> None:
    for metal in METALS:
        fuel = min(ship.goods.supplies, ship.goods[metal], room_for(galaxy.content, ship, Good.FUEL))
        ship.goods[metal] -= fuel
        ship.goods += Goods(fuel=fuel, supplies=-fuel)
