"""The two phases of war: ships against ships, then ships against planets."""

from collections.abc import Iterator

from lurkers.rules.battle.aggression import (
    attacks_planet,
    attacks_ship,
    codes_match,
    in_battle_order,
    is_aggressive,
    planet_attacks,
)
from lurkers.rules.formulas.outfit import is_armed
from lurkers.rules.host.duels import duel, explode_wrecks
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.sieges import Siege
from lurkers.rules.model.entries import Ability
from lurkers.rules.model.ship import Mission, Ship


def fight_ships(galaxy: Galaxy) -> None:
    for crowd in _crowds(galaxy):
        if len({ship.owner for ship in crowd}) > 1 and any(map(is_aggressive, crowd)):
            for right, left in _pairings(galaxy, crowd):
                if _will_duel(galaxy, left, right):
                    duel(galaxy, left, right)
    explode_wrecks(galaxy)


def fight_planets(galaxy: Galaxy) -> None:
    for crowd in _crowds(galaxy):
        planet = galaxy.planet_at(crowd[0])
        if planet and planet.owner and any(ship.owner != planet.owner for ship in crowd):
            siege = Siege(galaxy, planet)
            for ship in in_battle_order(crowd):
                if _will_assault(galaxy, ship, siege):
                    siege.assault(ship)
            siege.lift()


def _crowds(galaxy: Galaxy) -> list[list[Ship]]:
    """The ships at each place, in id order."""
    by_place: dict[tuple[int, int], list[Ship]] = {}
    for ship in galaxy.ships:
        by_place.setdefault((ship.x, ship.y), []).append(ship)
    return list(by_place.values())


def _pairings(galaxy: Galaxy, crowd: list[Ship]) -> Iterator[tuple[Ship, Ship]]:
    """Right and left. The order is fixed before the first shot, but ships are lost and taken as it goes."""
    order, by_id = in_battle_order(crowd), {ship.id: ship for ship in crowd}
    for ship in reversed(crowd):
        is_ambusher = ship.mission == Mission.INTERCEPT and Ability.CLOAK in galaxy.hull(ship).abilities
        if is_ambusher and ship.target in by_id:
            yield ship, by_id[ship.target]
    for right in order:
        for left in order:
            if right.id not in galaxy.state.ships:
                break
            if left.owner != right.owner:
                yield right, left


def _will_duel(galaxy: Galaxy, left: Ship, right: Ship) -> bool:
    afloat = galaxy.state.ships
    return (
        left.id in afloat
        and right.id in afloat
        and (attacks_ship(left, right) or attacks_ship(right, left))
        and not codes_match(left.code, right.code)
        and not galaxy.are_friends(left.owner, right.owner)
        and (is_armed(galaxy.content, left.design) or is_armed(galaxy.content, right.design))
    )


def _will_assault(galaxy: Galaxy, ship: Ship, siege: Siege) -> bool:
    planet = siege.planet
    return (
        planet.owner is not None
        and (attacks_planet(ship, planet) or planet_attacks(planet, ship))
        and not codes_match(ship.code, planet.code)
        and not galaxy.are_friends(ship.owner, planet.owner)
        and (is_armed(galaxy.content, ship.design) or siege.is_armed)
    )
