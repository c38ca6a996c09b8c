"""Torpedoes and fighters, between a starbase and a ship."""

from lurkers.rules.formulas.outfit import FIGHTER_PRICE
from lurkers.rules.formulas.starbases import MOST_FIGHTERS
from lurkers.rules.formulas.stowage import ammo_kind, room_for
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.domain import Domain
from lurkers.rules.model.orders import Item
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship
from lurkers.rules.orders.purchases import base_of, note, pay, stock_torpedoes
from portal.kit.refusal import Refusal


def arm(domain: Domain, ship: Ship, count: int) -> None:
    content, orbit = domain.content, domain.orbit(ship)
    if (kind := ammo_kind(content, ship)) is None:
        raise Refusal(f"{ship.name} has neither tubes nor fighter bays.")
    if orbit is None or not domain.owns(orbit):
        raise Refusal(f"{ship.name} must be at one of your starbases.")
    if count > (room := room_for(content, ship)):
        raise Refusal(f"{ship.name} has room for only {room:,} more.")
    if -count > ship.ammo:
        raise Refusal(f"{ship.name} has only {ship.ammo:,} aboard.")
    if kind:
        _draw_torpedoes(content, domain.planet(orbit), kind, count)
    else:
        _draw_fighters(domain.planet(orbit), count)
    ship.ammo += count


def _draw_torpedoes(content: LurkersContent, planet: Planet, kind: int, count: int) -> None:
    stores = base_of(planet).torpedoes
    if (lacking := count - stores.get(kind, 0)) > 0:
        stock_torpedoes(content, planet, kind, lacking)
    if left := stores.pop(kind, 0) - count:
        stores[kind] = left


def _draw_fighters(planet: Planet, count: int) -> None:
    base = base_of(planet)
    if base.fighters - count > MOST_FIGHTERS:
        raise Refusal(f"A starbase holds at most {MOST_FIGHTERS} fighters.")
    lacking = max(0, count - base.fighters)
    pay(planet, FIGHTER_PRICE * lacking)
    note(planet, Item.FIGHTERS, lacking)
    base.fighters += lacking - count
