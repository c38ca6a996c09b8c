"""Which planet a fleet sets out to kill."""

from collections.abc import Iterator
from itertools import islice

from lurkers.rules.addon.bearings import by_distance
from lurkers.rules.addon.horde import Horde
from lurkers.rules.addon.judgement import can_beat
from lurkers.rules.model.menace import Fleet
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.space import is_within

MOST_WEIGHED = 8  # planets, by one fleet in one choice


def drop_lost_target(horde: Horde, fleet: Fleet) -> None:
    """It keeps one until it falls, or until the station shelters it."""
    if fleet.target and not horde.is_exposed(horde.planets[fleet.target]):
        fleet.target = None


def choose_target(horde: Horde, fleet: Fleet, planets: list[Planet]) -> int | None:
    """The first that it judges that it can beat, or when it gambles, the first of all. No two share one."""
    taken = {each.target for each in horde.menace.fleets}
    free = [planet for planet in planets if planet.id not in taken]
    is_gambling = bool(free) and horde.dice.chance(horde.settings.gamble)
    weighed = islice(_in_order(horde, fleet, free), MOST_WEIGHED)
    return next((planet.id for planet in weighed if is_gambling or can_beat(horde, fleet, planet)), None)


def _in_order(horde: Horde, fleet: Fleet, planets: list[Planet]) -> Iterator[Planet]:
    """Those in range at random, their starbases first if these are prime targets; then the nearest beyond."""
    reach, are_prime = horde.settings.target_range, horde.settings.prime_bases == "yes"
    near = [planet for planet in planets if is_within(reach, fleet.at, planet)]
    prime = [planet for planet in near if are_prime and planet.base]
    for left in (prime, [planet for planet in near if not (are_prime and planet.base)]):
        while left:
            yield left.pop(horde.dice.below(len(left)))
    yield from by_distance(planets, fleet.at)[len(near) :]
