"""Starbases' standing orders. Ships are served in the order of their ids."""

from collections.abc import Iterator

from lurkers.rules.battle.aggression import codes_match
from lurkers.rules.formulas.outfit import room_in
from lurkers.rules.formulas.starbases import DEFENCE_PRICE, MOST_DEFENCE, affordable
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.ownership import hand_over_ship
from lurkers.rules.host.shipyards import bases_in, cut_tows
from lurkers.rules.model.entries import Role
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.planet import Base, Duty, Planet
from lurkers.rules.model.ship import Ship

REPAIR_A_TURN = 10


def force_surrenders(galaxy: Galaxy) -> None:
    for planet, base, ship in _in_port(galaxy):
        assert planet.owner
        is_helpless = not ship.is_elusive and (not ship.goods.fuel or codes_match(ship.code, planet.code))
        if (
            base.duty is Duty.FORCE_SURRENDER
            and is_helpless
            and not galaxy.are_friends(planet.owner, ship.owner)
        ):
            _seize(galaxy, planet, planet.owner, ship)


def carry_out(galaxy: Galaxy) -> None:
    for planet, base in bases_in(galaxy):
        if base.duty is Duty.FORTIFY:
            _fortify(planet, base)
        elif base.duty is Duty.REPAIR:
            base.damage = max(0, base.damage - REPAIR_A_TURN)
    for planet, base, ship in _in_port(galaxy):
        if ship.owner == planet.owner:
            _serve(galaxy, planet, base, ship)


def _in_port(galaxy: Galaxy) -> Iterator[tuple[Planet, Base, Ship]]:
    for ship in galaxy.ships:
        if (planet := galaxy.planet_at(ship)) and planet.base:
            yield planet, planet.base, ship


def _seize(galaxy: Galaxy, planet: Planet, captor: str, ship: Ship) -> None:
    words = f"{ship.name} has surrendered to the {galaxy.race(captor).adjective} starbase at {planet.name}."
    galaxy.report(ship.owner, Topic.FLEET, words, planet, is_urgent=True)
    prize = f"The {galaxy.race(ship.owner).adjective} {galaxy.hull(ship).role} {ship.name}"
    galaxy.report(captor, Topic.FLEET, f"{prize} has surrendered to us at {planet.name}.", ship)
    hand_over_ship(ship, captor)
    cut_tows(galaxy, ship)


def _fortify(planet: Planet, base: Base) -> None:
    count = min(MOST_DEFENCE - base.defence, affordable(planet.goods, DEFENCE_PRICE))
    planet.goods -= DEFENCE_PRICE * count
    base.defence += count


def _serve(galaxy: Galaxy, planet: Planet, base: Base, ship: Ship) -> None:
    hull = galaxy.hull(ship)
    if base.duty is Duty.REFUEL:
        fuel = min(planet.goods.fuel, hull.tank - ship.goods.fuel)
        planet.goods.fuel -= fuel
        ship.goods.fuel += fuel
    elif base.duty is Duty.LOAD_TORPEDOES and ship.design.torp_type in base.torpedoes:
        _load_torpedoes(base, ship, room_in(galaxy.content, ship))
    elif base.duty is Duty.UNLOAD and hull.role is Role.FREIGHTER and not ship.route:
        kept = Goods(fuel=ship.goods.fuel)
        planet.goods += ship.goods - kept
        ship.goods = kept


def _load_torpedoes(base: Base, ship: Ship, room: int) -> None:
    stock = base.torpedoes.pop(ship.design.torp_type)
    loaded = min(stock, max(0, room))
    ship.ammo += loaded
    if stock > loaded:
        base.torpedoes[ship.design.torp_type] = stock - loaded
