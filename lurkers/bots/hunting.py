"""Running down Lurker fleets: anywhere in a team game, and otherwise only near the colonies."""

from lurkers.bots.bearings import distance, is_at, nearest
from lurkers.bots.desk import Desk
from lurkers.bots.flotillas import Flotilla
from lurkers.bots.intelligence import A_MOVE, Force, Intelligence
from lurkers.bots.strength import hull_strength
from lurkers.rules.model.menace import LURKER
from lurkers.rules.model.space import Placed, is_within
from lurkers.rules.model.state import Mode

TEAM_MARGIN = 0.9  # the others will go on with what it begins
LONE_MARGIN = 1.5
LONE_RANGE = 2 * A_MOVE
CHASE = 2 * A_MOVE  # beyond where they are now
ALLY_SHARE = 0.6  # of what an ally's ships seem to be worth, since they may not follow


def hunt(desk: Desk, intelligence: Intelligence, flotillas: list[Flotilla]) -> list[Flotilla]:
    """Returns the flotillas that stay behind."""
    quarry = [force for force in intelligence.threats if force.leader.owner == LURKER]
    if not quarry and not intelligence.trail:
        return flotillas
    return [flotilla for flotilla in flotillas if not _hunts(desk, intelligence, flotilla, quarry)]


def _hunts(desk: Desk, intelligence: Intelligence, flotilla: Flotilla, quarry: list[Force]) -> bool:
    beatable = [force for force in quarry if _is_a_match(desk, intelligence, flotilla, force)]
    if (force := nearest(beatable, flotilla)) and _is_in_range(desk, flotilla, force):
        flotilla.chase(force.leader)
        return True
    trail = intelligence.trail
    if quarry or not trail or is_at(trail, flotilla) or desk.view.options.mode is not Mode.TEAM:
        return False
    if is_going := flotilla.strength >= trail.strength * TEAM_MARGIN and _is_in_range(desk, flotilla, trail):
        flotilla.sail(trail, distance(flotilla, trail) + 2 * CHASE)
    return is_going


def _is_a_match(desk: Desk, intelligence: Intelligence, flotilla: Flotilla, force: Force) -> bool:
    if desk.view.options.mode is not Mode.TEAM:
        return flotilla.strength >= force.strength * LONE_MARGIN
    allies = sum(
        hull_strength(desk.content, ship.hull, ship.owner)
        for ship in desk.empire.ships_seen.values()
        if ship.owner in intelligence.friends and is_at(ship, flotilla)
    )
    return flotilla.strength + allies * ALLY_SHARE >= force.strength * TEAM_MARGIN


def _is_in_range(desk: Desk, flotilla: Flotilla, force: Placed) -> bool:
    """Far from home it spends its last fuel on the kill."""
    if desk.view.options.mode is Mode.TEAM:
        return flotilla.can_go(distance(flotilla, force) + A_MOVE)
    is_near = is_within(LONE_RANGE, flotilla, force) and any(
        is_within(A_MOVE, each, force) for each in desk.planets
    )
    return is_near and flotilla.can_go(distance(flotilla, force) + CHASE)
