"""Keeping warships fuelled for a sortie."""

from lurkers.bots.bearings import closest, distance
from lurkers.bots.desk import Desk
from lurkers.bots.intelligence import Intelligence
from lurkers.bots.piloting import RESERVE, Helm

SORTIE = 450  # light-years
LOW = 180  # light-years, at which an idle ship goes for more
FUEL_LEFT = 60  # for freighters


def bunker(desk: Desk, intelligence: Intelligence, helms: list[Helm]) -> None:
    """Each fills up where it is. One that is still low, and is not needed there, sets out for a well."""
    for helm in helms:
        helm.refuel(RESERVE)
    for helm in sorted(helms, key=lambda helm: -helm.strength):
        if colony := desk.colony_at(helm.ship):
            helm.refuel(min(_sortie(helm), helm.ship.goods.fuel + colony.goods.fuel - FUEL_LEFT))
    wells = {planet.id: planet.goods.fuel - FUEL_LEFT for planet in desk.planets}
    for helm in helms:
        if helm.ship.waypoints and (goal := desk.orbit(helm.ship.waypoints[-1])) in wells:
            wells[goal] -= max(0, _sortie(helm) - helm.ship.goods.fuel)
    for helm in helms:
        ship = helm.ship
        if not ship.waypoints and ship.goods.fuel < helm.burn(LOW) and not intelligence.danger(ship):
            _seek(helm, wells)


def _sortie(helm: Helm) -> int:
    return min(helm.desk.hull(helm.ship).tank, helm.burn(SORTIE) + RESERVE)


def _seek(helm: Helm, wells: dict[int, int]) -> None:
    wanted = _sortie(helm)
    deep = (planet for planet in helm.desk.planets if wells[planet.id] >= wanted)
    for well in closest(1, deep, helm.ship):
        if distance(helm.ship, well) < SORTIE / 2 and helm.sail(well):
            wells[well.id] -= wanted
