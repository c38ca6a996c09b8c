"""Moving goods aboard, as far as they fit."""

from lurkers.rules.formulas.outfit import MOST_MONEY_ABOARD
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.goods import MOST, Good, Goods
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship


def room_for(content: LurkersContent, ship: Ship, good: Good = Good.SUPPLIES) -> int:
    """What waits to be handed to others keeps its place, since it may come back."""
    hull, aboard = content.hulls[ship.design.hull], ship.goods
    for parcel in (ship.drop, ship.gift and ship.gift.goods):
        aboard = aboard + parcel if isinstance(parcel, Goods) else aboard
    if good is Good.FUEL:
        return hull.tank - aboard.fuel
    if good is Good.MONEY:
        return MOST_MONEY_ABOARD - aboard.money
    return max(0, hull.cargo - aboard.cargo - ship.ammo)


def shift(source: Goods, sink: Goods, good: Good, most: int = MOST) -> int:
    amount = max(0, min(most, source[good]))
    source[good] -= amount
    sink[good] += amount
    return amount


def load(content: LurkersContent, ship: Ship, source: Goods, good: Good, most: int = MOST) -> int:
    return shift(source, ship.goods, good, min(most, room_for(content, ship, good)))


def spare(planet: Planet, good: Good) -> int:
    """A colony's last clan stays."""
    return planet.goods[good] - (good is Good.CLANS)


def ammo_kind(content: LurkersContent, ship: Ship) -> int | None:
    """Its torpedoes' type, 0 for fighters, or None if it can carry neither."""
    if ship.design.tubes:
        return ship.design.torp_type
    return 0 if content.hulls[ship.design.hull].bays else None


def pass_ammo(content: LurkersContent, giver: Ship, taker: Ship, most: int = MOST) -> int:
    fits = ammo_kind(content, giver) == ammo_kind(content, taker)
    amount = min(most, giver.ammo, room_for(content, taker)) if fits else 0
    giver.ammo -= amount
    taker.ammo += amount
    return amount
