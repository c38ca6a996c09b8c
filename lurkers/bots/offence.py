"""Taking hostile planets: at once where a flotilla is strong enough, and otherwise after massing."""

from lurkers.bots.bearings import closest, distance, is_at, nearest
from lurkers.bots.desk import Desk
from lurkers.bots.flotillas import Flotilla
from lurkers.bots.intelligence import A_MOVE, ERRAND_PRIZE, Intelligence
from lurkers.bots.worlds import native_income
from lurkers.bots.yards import yards_of
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.space import Placed
from lurkers.rules.model.state import Mode
from lurkers.rules.model.view import Star

LEAST_MARGIN = 1.3
AMPLE_MARGIN = 2.5
LEAST_PARTY = 1500  # in strength, since a planet may have guards that cannot be seen
MOST_TURNS_AWAY = 6
CHOICES = 10
STAGING_FUEL = 150
FORGOTTEN_AFTER = 12  # turns, when a free planet is worth another look


class Offence:
    def __init__(self, desk: Desk, intelligence: Intelligence) -> None:
        self.desk, self.intelligence = desk, intelligence
        self.targets = {star.id: star for star in intelligence.hostile_stars}
        self.unknown = {star.id: star for star in intelligence.free_stars if self._is_unknown(star)}
        self.muster = self._muster_point()

    def presses_on(self, flotilla: Flotilla) -> bool:
        """With an attack that it has begun and can still win."""
        course = flotilla.helms[0].ship.waypoints
        star = self.targets.get(self.desk.orbit(course[-1]) or 0) if course else None
        if not star or flotilla.strength < self.intelligence.defence(star):
            return False
        if not flotilla.keeps_course():
            return False
        del self.targets[star.id]
        return True

    def employ(self, flotilla: Flotilla) -> None:
        rest: Flotilla | None = flotilla
        while rest and (star := self._best_target(rest)):
            party, rest = rest.split(self._ample(star))
            party.sail(star, self._way_home(star) + A_MOVE)
            del self.targets[star.id]
        if rest and not self._is_on_errand(rest):
            rest = self._scout(rest)
            if rest and (haven := self._haven(rest)):
                rest.sail(haven, A_MOVE)

    def _best_target(self, flotilla: Flotilla) -> Star | None:
        def appeal(star: Star) -> float:
            return self._prize(star) / (flotilla.turns_to(star) + 1)

        wanted = [star for star in self.targets.values() if star.id == self.intelligence.errand]
        beatable = (
            star
            for star in closest(CHOICES, self.targets.values(), flotilla) + wanted
            if flotilla.strength >= self.intelligence.defence(star) * LEAST_MARGIN
            and flotilla.turns_to(star) <= MOST_TURNS_AWAY
        )
        ranked = sorted(beatable, key=appeal, reverse=True)
        return next(
            (star for star in ranked if self._is_in_range(flotilla.split(self._ample(star))[0], star)), None
        )

    def _ample(self, star: Star) -> float:
        return max(LEAST_PARTY, self.intelligence.defence(star) * AMPLE_MARGIN)

    def _prize(self, star: Star) -> float:
        """A weaker neighbour's planets are the more tempting."""
        scores, survey = self.desk.view.scores[-1], self.intelligence.survey(star.id)
        theirs, ours = scores.get(self.intelligence.owners[star.id] or ""), scores[self.desk.empire.race]
        prize = 300 + (
            native_income(survey.natives) + survey.factories + 900 * survey.has_base if survey else 0
        )
        prize += ERRAND_PRIZE * (star.id == self.intelligence.errand)
        return prize * (1.5 if theirs and theirs.points < ours.points else 1)

    def _is_in_range(self, flotilla: Flotilla, star: Star) -> bool:
        return flotilla.can_go(distance(flotilla, star) + self._way_home(star) / 2)

    def _way_home(self, place: Placed) -> float:
        home = nearest(self.desk.planets, place)
        return distance(place, home) if home else 0

    def _is_on_errand(self, flotilla: Flotilla) -> bool:
        """Any other course is kept, unless it leads into a stronger enemy."""
        course = flotilla.helms[0].ship.waypoints
        if not course or self.intelligence.danger(course[0]) > flotilla.strength:
            return False
        goal = self.desk.orbit(course[-1]) or 0
        self.unknown.pop(goal, None)
        return goal not in self.targets and flotilla.keeps_course()

    def _scout(self, flotilla: Flotilla) -> Flotilla | None:
        """While no enemy is within reach, the weakest ship goes to look for one. Returns the rest."""
        is_at_peace = self.desk.view.options.mode is Mode.TEAM
        if is_at_peace or any(flotilla.turns_to(star) <= 3 for star in self.targets.values()):
            return flotilla
        scout, rest = flotilla.split(0)
        for star in closest(3, self.unknown.values(), scout):
            if self._is_in_range(scout, star) and self.intelligence.danger(star) < scout.strength:
                scout.sail(star, self._way_home(star) + A_MOVE)
                del self.unknown[star.id]
                return rest
        return flotilla

    def _haven(self, flotilla: Flotilla) -> Placed | None:
        muster = self.muster
        if muster and (is_at(muster, flotilla) or flotilla.can_go(distance(flotilla, muster))):
            is_safe = muster.base or self.intelligence.danger(muster) <= flotilla.strength
            if is_safe:
                return muster
        wells = [each for each in self.desk.planets if each.goods.fuel >= STAGING_FUEL or each.base]
        return nearest((each for each in wells if each.goods.fuel or not is_at(each, flotilla)), flotilla)

    def _muster_point(self) -> Planet | None:
        """The base that is nearest to an enemy's planet, or else the best yard."""
        heart = next(iter(yards_of(self.desk)), None)
        front = heart and nearest(self.targets.values(), heart)
        return nearest(self.desk.bases, front) if front else heart

    def _is_unknown(self, star: Star) -> bool:
        sighting = self.desk.empire.planets_seen.get(star.id)
        return not sighting or self.desk.view.turn - sighting.turn > FORGOTTEN_AFTER
