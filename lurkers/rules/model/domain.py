"""One empire's holdings, whether they lie in the whole state or in its own view."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.empire import Empire
from lurkers.rules.model.entries import Race
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import Orbits, Placed
from lurkers.rules.model.state import State
from lurkers.rules.model.view import Star, View
from portal.kit.refusal import Refusal


@dataclass
class Domain:
    """Orders reach planets and ships only through this, which notes those that they may have changed."""

    content: LurkersContent
    turn: int
    empire: Empire
    empires: Collection[str]
    _chart: Mapping[int, Star | Planet]
    _planets: Mapping[int, Planet]
    _ships: Mapping[int, Ship]
    touched_planets: dict[int, Planet] = field(default_factory=dict)
    touched_ships: dict[int, Ship] = field(default_factory=dict)

    @classmethod
    def in_state(cls, content: LurkersContent, state: State, seat: str) -> Self:
        empires = state.empires
        return cls(content, state.turn, empires[seat], empires, state.planets, state.planets, state.ships)

    @classmethod
    def in_view(cls, content: LurkersContent, view: View) -> Self:
        if view.empire is None:
            raise Refusal("You are only watching this game.")
        return cls(content, view.turn, view.empire, view.numbers, view.chart, view.planets, view.ships)

    @property
    def race(self) -> Race:
        return self.content.races[self.empire.race]

    def owns(self, planet_id: int) -> bool:
        return planet_id in self._planets and self._planets[planet_id].owner == self.empire.race

    def commands(self, ship_id: int) -> bool:
        return ship_id in self._ships and self._ships[ship_id].owner == self.empire.race

    def planet(self, planet_id: int) -> Planet:
        if not self.owns(planet_id):
            raise Refusal("That is not one of your planets.")
        return self.touched_planets.setdefault(planet_id, self._planets[planet_id])

    def ship(self, ship_id: int) -> Ship:
        if not self.commands(ship_id):
            raise Refusal("That is not one of your ships.")
        return self.touched_ships.setdefault(ship_id, self._ships[ship_id])

    def whereabouts(self, ship_id: int) -> Placed:
        """Of one of its own ships, or of one that is in its sight this turn."""
        if self.commands(ship_id):
            return self._ships[ship_id]
        sighting = self.empire.ships_seen.get(ship_id)
        if not sighting or sighting.turn != self.turn:
            raise Refusal("That ship is not in sight.")
        return sighting

    def star(self, planet_id: int) -> Star:
        if not (found := self._chart.get(planet_id)):
            raise Refusal("There is no such planet.")
        return Star(found.id, found.name, found.x, found.y)

    def orbit(self, place: Placed) -> int | None:
        """The id of the planet there, whoever holds it."""
        return self._orbits.at(place)

    @cached_property
    def _orbits(self) -> Orbits:
        return Orbits(self._chart.values())
