"""What the empire's sightings add up to."""

from lurkers.bots.bearings import passes_within
from lurkers.bots.desk import Desk
from lurkers.bots.forces import forces_of
from lurkers.bots.strength import surveyed_strength
from lurkers.bots.trails import trails_of
from lurkers.rules.model.knowledge import FieldSighting, Survey
from lurkers.rules.model.menace import LURKER
from lurkers.rules.model.space import Placed, is_within
from lurkers.rules.model.view import Star

STALE_AFTER = 6  # turns, for a ship or a minefield
A_MOVE = 85  # light-years, with the pull of a planet
ALARM_RANGE = 200
ERRAND_PRIZE = 5000  # in money, for a planet that the Lurkers want taken


class Intelligence:
    def __init__(self, desk: Desk, friends: set[str]) -> None:
        self.desk, self.friends = desk, friends | {desk.empire.race}
        chart, seen = desk.view.chart, desk.empire.planets_seen
        abroad = [star for star in chart.values() if star.id not in desk.view.planets]
        self.owners = {
            number: each.owner
            for number, each in seen.items()
            if each.owner and each.owner != desk.empire.race and number not in desk.view.planets
        }
        self.free_stars = [star for star in abroad if star.id not in self.owners]
        self.hostile_stars = [star for star in abroad if self.is_foe(self.owners.get(star.id))]
        hostile = (each for each in desk.empire.ships_seen.values() if self.is_foe(each.owner))
        self.forces = forces_of(
            desk.content, (each for each in hostile if desk.view.turn - each.turn <= STALE_AFTER)
        )
        self.threats = [each for each in self.forces if each.strength and each.leader.turn == desk.view.turn]
        self.fields = [
            field
            for field in desk.empire.fields_seen.values()
            if self.is_foe(field.owner) and desk.view.turn - field.turn <= 2 * STALE_AFTER
        ]
        tidings = desk.view.tidings
        terms = tidings and tidings.terms
        self.errand = terms.errand.planet if terms and terms.errand else None
        is_at_large = tidings and not tidings.are_destroyed and self.is_foe(LURKER)
        self.trails = trails_of(desk, tidings, self.forces) if tidings and is_at_large else []
        self._defences: dict[int, int] = {}

    def is_foe(self, owner: str | None) -> bool:
        return owner is not None and owner not in self.friends

    def survey(self, planet_id: int) -> Survey | None:
        sighting = self.desk.empire.planets_seen.get(planet_id)
        return sighting.survey if sighting else None

    def defence(self, star: Star) -> int:
        """Of a hostile planet, and of the ships last seen round it."""
        if star.id not in self._defences:
            guards = sum(force.strength for force in self.forces if is_within(A_MOVE // 2, force, star))
            fort = surveyed_strength(self.desk.content, self.survey(star.id), self.desk.view.turn)
            self._defences[star.id] = fort + guards
        return self._defences[star.id]

    def danger(self, place: Placed, reach: int = A_MOVE) -> int:
        """The strength that is so near; by default, that could be there next turn."""
        x, y, most = place.x, place.y, reach * reach
        return sum(each.strength for each in self.threats if (each.x - x) ** 2 + (each.y - y) ** 2 <= most)

    def field_across(self, start: Placed, end: Placed) -> FieldSighting | None:
        return next((each for each in self.fields if passes_within(each.radius, each, start, end)), None)
