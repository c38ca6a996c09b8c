"""Tow locks, which are made before anything moves."""

from lurkers.rules.formulas.travel import reach_of, warp_of
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.ship import Mission, Ship
from lurkers.rules.model.space import is_within, point_of

TOWING_ENGINES = 2
_FUEL_TO_ESCAPE = 25


def lock_on(galaxy: Galaxy) -> None:
    """Lowest id first. A ship takes part in one tow at most."""
    for ship in galaxy.ships:
        if ship.mission is not Mission.TOW:
            continue
        victim = galaxy.state.ships.get(ship.target or 0)
        if not (victim and point_of(victim) == point_of(ship) and galaxy.is_seen_by(ship.owner, victim)):
            ship.mission, ship.target = Mission.NONE, None
            galaxy.report(ship.owner, Topic.FLEET, f"{ship.name} has nothing left to tow.", ship)
        elif _can_hold(galaxy, ship, victim):
            _lock(galaxy, ship, victim)
        else:
            galaxy.report(ship.owner, Topic.FLEET, f"{ship.name} could not hold its tow.", ship)


def _can_hold(galaxy: Galaxy, ship: Ship, victim: Ship) -> bool:
    is_taken = {ship.id, victim.id} & {*galaxy.tows, *galaxy.tows.values()}
    is_able = ship.goods.fuel and galaxy.hull(ship).engines >= TOWING_ENGINES
    return bool(is_able and not (is_taken or victim.is_elusive or _escapes(galaxy, victim, ship)))


def _escapes(galaxy: Galaxy, victim: Ship, tower: Ship) -> bool:
    warp = warp_of(galaxy.content, victim)
    return (
        galaxy.hull(victim).engines >= TOWING_ENGINES
        and victim.goods.fuel >= _FUEL_TO_ESCAPE
        and reach_of(galaxy.hull(victim), warp)
        >= reach_of(galaxy.hull(tower), warp_of(galaxy.content, tower))
        and any(not is_within(warp * warp, victim, goal) for goal in victim.waypoints[:1])
    )


def _lock(galaxy: Galaxy, ship: Ship, victim: Ship) -> None:
    galaxy.tows[ship.id] = victim.id
    victim.warp, victim.waypoints, victim.route = 0, [], None
    if victim.owner != ship.owner:
        words = f"The {galaxy.race(ship.owner).name} have {victim.name} in tow."
        galaxy.report(victim.owner, Topic.FLEET, words, victim, is_urgent=True)
