"""Foreign ships, reckoned up by where they were seen."""

from collections.abc import Iterable
from typing import NamedTuple

from lurkers.bots.strength import hull_strength
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.knowledge import ShipSighting


class Force(NamedTuple):
    x: int
    y: int
    leader: ShipSighting  # the heaviest
    strength: int


def forces_of(content: LurkersContent, sightings: Iterable[ShipSighting]) -> list[Force]:
    places: dict[object, list[ShipSighting]] = {}
    for ship in sightings:
        places.setdefault((ship.x, ship.y, ship.owner, ship.turn), []).append(ship)
    return [_force_of(content, ships) for ships in places.values()]


def _force_of(content: LurkersContent, ships: list[ShipSighting]) -> Force:
    leader = max(ships, key=lambda ship: ship.mass)
    strength = sum(hull_strength(content, ship.hull, ship.owner) for ship in ships)
    return Force(leader.x, leader.y, leader, strength)
