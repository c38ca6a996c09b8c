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
        """At a pinch, on all the fuel that is aboard and below."""
        desk = self._slowest.desk
        colony, needs = desk.colony_at(self), [helm.burn(way, 1) + RESERVE for helm in self.helms]
        fits = all(need <= desk.hull(helm.ship).tank for helm, need in zip(self.helms, needs, strict=True))
        aboard = sum(helm.ship.goods.fuel for helm in self.helms)
        return fits and sum(needs) <= aboard + (colony.goods.fuel if colony else 0)

    def sail(self, to: Placed, onward: float = 0) -> None:
        way, turns = distance(self, to), self.turns_to(to)
        self._fuel_for(way, way + onward / 2)
        for helm in self.helms:
            if not helm.sail(to, onward, turns):
                helm.find_fuel()

    def keeps_course(self) -> bool:
        kept = [helm.keeps_course() for helm in self.helms]
        return all(kept)

    def chase(self, quarry: ShipSighting) -> None:
        self._fuel_for(self._slowest.reach, LONG_CHASE)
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

    def _fuel_for(self, least: float, hoped: float) -> None:
        """Each first gets the least that will do, from below or from the others, so that all can go."""
        needs = {helm: helm.burn(least) * 9 // 8 + RESERVE for helm in self.helms}
        for helm in self.helms:
            helm.refuel(needs[helm])
        for helm in self.helms:
            for giver in self.helms if helm.ship.goods.fuel < needs[helm] else ():
                helm.take_fuel(
                    giver, min(needs[helm] - helm.ship.goods.fuel, giver.ship.goods.fuel - needs[giver])
                )
        for helm in self.helms:
            helm.refuel(helm.burn(hoped) + RESERVE)


def gather(helms: Iterable[Helm], by_course: bool = True) -> list[Flotilla]:
    """Those that share a place, and usually a course, the strongest first."""
    groups: dict[object, list[Helm]] = {}
    for helm in helms:
        course = helm.ship.waypoints[-1:] if by_course else []
        groups.setdefault((point_of(helm.ship), *course), []).append(helm)
    return sorted(map(Flotilla, groups.values()), key=lambda flotilla: -flotilla.strength)
