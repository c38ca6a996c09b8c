"""What the forecasts of an empire's ships all look up in its view."""

from dataclasses import dataclass
from functools import cached_property

from lurkers.rules.formulas.travel import Wells
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.knowledge import FieldSighting, ShipSighting
from lurkers.rules.model.ship import Mission, Ship
from lurkers.rules.model.space import Orbits, Placed, Point, point_of
from lurkers.rules.model.view import View


@dataclass
class Charts:
    content: LurkersContent
    view: View
    empire: Empire

    @cached_property
    def wells(self) -> Wells:
        return Wells(self.view.chart.values())

    @cached_property
    def hostile_fields(self) -> list[FieldSighting]:
        return [field for field in self.empire.fields_seen.values() if not self.is_friend(field.owner)]

    @cached_property
    def in_tow(self) -> set[int | None]:
        return {ship.target for ship in self.view.ships.values() if ship.mission is Mission.TOW}

    def is_friend(self, owner: str) -> bool:
        empire = self.empire
        return owner == empire.race or (owner in empire.trusts and owner in empire.trusted_by)

    def orbit(self, place: Placed) -> int | None:
        return self._orbits.at(place)

    def sighting(self, number: int | None) -> ShipSighting | None:
        """Of this turn."""
        sighting = self.empire.ships_seen.get(number or 0)
        return sighting if sighting and sighting.turn == self.view.turn else None

    def quarry(self, ship: Ship) -> Point | None:
        """Where its target is now."""
        target = self.view.ships.get(ship.target or 0) or self.sighting(ship.target)
        return point_of(target) if target else None

    @cached_property
    def _orbits(self) -> Orbits:
        return Orbits(self.view.chart.values())
