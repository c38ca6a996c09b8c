"""Meeting hostile ships that come near the colonies."""

from lurkers.bots.bearings import closest, distance, is_at
from lurkers.bots.desk import Desk
from lurkers.bots.flotillas import Flotilla
from lurkers.bots.forces import Force
from lurkers.bots.intelligence import A_MOVE, Intelligence
from lurkers.bots.strength import planet_strength
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.space import is_within

WATCH_RANGE = 2 * A_MOVE
MOST_TURNS_AWAY = 3
SURE_MARGIN = 1.5


def defend(desk: Desk, intelligence: Intelligence, flotillas: list[Flotilla]) -> list[Flotilla]:
    """Returns the flotillas that are not needed. None is sent to a fight that it would lose."""
    for threat in sorted(intelligence.threats, key=lambda threat: -threat.strength):
        if planet := _threatened(desk, threat):
            flotillas = _relieve(desk, planet, threat, flotillas)
    return flotillas


def _threatened(desk: Desk, threat: Force) -> Planet | None:
    """The colony for which it seems to be making."""
    across, up = threat.leader.last_move

    def miss(planet: Planet) -> int:
        return (planet.x - threat.x - across) ** 2 + (planet.y - threat.y - up) ** 2

    near = [planet for planet in closest(4, desk.planets, threat) if is_within(WATCH_RANGE, planet, threat)]
    planet = min(near, key=miss, default=None)
    is_closing = planet and miss(planet) < distance(planet, threat) ** 2
    return planet if planet and (is_closing or is_within(A_MOVE, planet, threat)) else None


def _relieve(desk: Desk, planet: Planet, threat: Force, flotillas: list[Flotilla]) -> list[Flotilla]:
    fort = planet_strength(desk.content, planet)
    near = [
        each
        for each in closest(len(flotillas), flotillas, planet)
        if each.turns_to(planet) <= MOST_TURNS_AWAY and each.can_go(distance(each, planet))
    ]
    if fort + sum(each.strength for each in near) < threat.strength * (0.6 if planet.base else 1):
        return flotillas
    wanted = threat.strength * SURE_MARGIN - fort
    free = list(flotillas)
    for flotilla in near:
        if wanted <= 0:
            break
        guard, rest = flotilla.split(wanted)
        guard.sail(planet, 0 if is_at(guard, planet) else A_MOVE)
        wanted -= guard.strength
        free.remove(flotilla)
        free += [rest] if rest else []
    return free
