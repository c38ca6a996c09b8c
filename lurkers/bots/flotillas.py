"""Warships that are at one place, and move as one."""

from collections.abc import Iterable

from lurkers.bots.bearings import distance
from lurkers.bots.piloting import RESERVE, Helm
from lurkers.rules.model.knowledge import ShipSighting
from lurkers.rules.model.space import Placed, point_of

LONG_CHASE = 500  # light-years


class Flotilla:
    def __init__(self, helms: list[Helm]) -> None:
        self.helms = sorted(helms, key=lambda helm: -helm.strength)
        self.x, self.y = helms[0].ship.x, helms[0].ship.y
        self.strength = sum(helm.strength for helm in helms)
        self._slowest = min(helms, key=lambda helm: helm.reach)

    def turns_to(self, place: Placed) -> int:
        return self._slowest.turns(distance(self, place))

    def can_go(self, way: float) -> bool:
        """At a pinch, on the fuel aboard and below."""
        colony = self._slowest.desk.colony_at(self)
        short = sum(max(0, helm.burn(way, 1) + RESERVE - helm.ship.goods.fuel) for helm in self.helms)
        fits = all(helm.burn(way, 1) < helm.desk.hull(helm.ship).tank for helm in self.helms)
        return fits and short <= (colony.goods.fuel if colony else 0)

    def sail(self, to: Placed, onward: float = 0) -> None:
        """Each first takes the least fuel that will do, so that there is some for all."""
        way, turns = distance(self, to), self.turns_to(to)
        for helm in self.helms:
            helm.refuel(helm.burn(way + onward / 2, 1) + RESERVE)
        for helm in self.helms:
            if not helm.sail(to, onward, turns):
                helm.find_fuel()

    def keeps_course(self) -> bool:
        kept = [helm.keeps_course() for helm in self.helms]
        return all(kept)

    def chase(self, quarry: ShipSighting) -> None:
        way = distance(self, quarry)
        for reserve in (0, LONG_CHASE):
            for helm in self.helms:
                helm.refuel(helm.burn(way + reserve) + RESERVE)
        for helm in self.helms:
            helm.chase(quarry.id, self._slowest.reach)

    def split(self, strength: float) -> tuple["Flotilla", "Flotilla | None"]:
        """The fewest ships that have this strength, taken from the weaker end, and the rest."""
        count, total = 0, 0
        enough = [helm for helm in self.helms if helm.strength >= strength]
        helms = enough[-1:] + [helm for helm in self.helms if helm not in enough[-1:]]
        while count < len(helms) and (total < strength or not count):
            count, total = count + 1, total + helms[count].strength
        return Flotilla(helms[:count]), Flotilla(helms[count:]) if helms[count:] else None


def gather(helms: Iterable[Helm], by_course: bool = True) -> list[Flotilla]:
    """Those that share a place, and usually a course, the strongest first."""
    groups: dict[object, list[Helm]] = {}
    for helm in helms:
        course = helm.ship.waypoints[-1:] if by_course else []
        groups.setdefault((point_of(helm.ship), *course), []).append(helm)
    return sorted(map(Flotilla, groups.values()), key=lambda flotilla: -flotilla.strength)
