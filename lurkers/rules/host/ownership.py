"""Planets and ships changing hands."""

from lurkers.rules.model.planet import Governor, Planet
from lurkers.rules.model.ship import Mission, Ship


def hand_over_planet(planet: Planet, owner: str | None, clans: int = 0) -> None:
    """The old owner's orders lapse. A base needs colonists."""
    planet.owner, planet.goods.clans = owner, clans
    planet.tax, planet.happiness, planet.code = 0, 100, "000"
    planet.governor, planet.bought, planet.is_building_base = Governor(), {}, False
    if planet.natives:
        planet.natives.tax = 0
    if not owner:
        planet.base = None
    elif planet.base:
        planet.base.keel = planet.base.service = None


def hand_over_ship(ship: Ship, owner: str) -> None:
    """It turns passive."""
    ship.owner, ship.is_cloaked = owner, False
    ship.warp, ship.waypoints, ship.route = 0, [], None
    ship.mission, ship.target, ship.enemy = Mission.NONE, None, None
