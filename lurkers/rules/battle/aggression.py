"""Who attacks whom, and in what order. Whether two owners are friends is for the caller to say."""

from collections.abc import Iterable

from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Mission, Ship

UNSET = "000"  # the code that everything starts with, which must not make all the cluster friends
NEVER_MATCH = (UNSET, "ATT", "NUK", "NTP", "mkt", "lfm")


def codes_match(one: str, other: str) -> bool:
    return one == other and one not in NEVER_MATCH


def battle_value(ship: Ship) -> int:
    code = ship.code
    if ship.goods.fuel and code != UNSET and len(code) == 3 and code.isascii() and code.isdecimal():
        return int(code)
    return 1000 + 10 * (ship.mission != Mission.KILL) + 5 * (ship.enemy is None)


def in_battle_order(ships: Iterable[Ship]) -> list[Ship]:
    return sorted(ships, key=lambda ship: (battle_value(ship), ship.id))


def is_aggressive(ship: Ship) -> bool:
    return bool(ship.goods.fuel) and (ship.mission == Mission.KILL or ship.enemy is not None)


def attacks_ship(ship: Ship, other: Ship) -> bool:
    if other.is_cloaked or not (ship.goods.fuel and other.goods.fuel):
        return False
    return ship.enemy == other.owner or (ship.mission == Mission.KILL and not ship.is_cloaked)


def attacks_planet(ship: Ship, planet: Planet) -> bool:
    if ship.is_cloaked or not ship.goods.fuel:
        return False
    return ship.mission == Mission.KILL or ship.enemy == planet.owner


def planet_attacks(planet: Planet, ship: Ship) -> bool:
    if ship.is_cloaked:
        return False
    return planet.code in ("ATT", "NUK") if ship.goods.fuel else planet.code == "NUK" and planet.posts > 0
