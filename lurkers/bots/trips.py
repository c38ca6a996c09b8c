"""The trips that a freighter could make, and what each is worth."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lurkers.bots.amounts import Amounts, bulk, fitted
from lurkers.bots.bearings import P, closest, distance, is_at
from lurkers.bots.desk import Desk
from lurkers.bots.holds import colony_kit
from lurkers.bots.intelligence import ERRAND_PRIZE, Intelligence
from lurkers.bots.ledger import Ledger
from lurkers.bots.piloting import Helm
from lurkers.bots.worlds import FULL_COLONY, clans_wanted, native_income
from lurkers.rules.model.goods import METALS, Good
from lurkers.rules.model.grid import Grid
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Ship
from lurkers.rules.model.space import is_within
from lurkers.rules.model.view import Star

# In money, for each unit that is brought where it is wanted
TO_BASE = {Good.CLANS: 1.0, Good.SUPPLIES: 2.0, Good.MONEY: 0.6, Good.FUEL: 1.8} | dict.fromkeys(METALS, 1.8)
TO_COLONY = {Good.CLANS: 3.0, Good.SUPPLIES: 5.0, Good.MONEY: 1.0, Good.FUEL: 0.2} | dict.fromkeys(
    METALS, 3.0
)
NEW_COLONY = 900
LATER = 0.6  # of that, for each colony that the same load could found afterwards
NEXT_STOPS = 170  # light-years
BIG_HOLD = 1000
CHOICES = 8  # of the nearest colonies, and of the nearest free stars


class Trip(NamedTuple):
    to: Star | Planet
    cargo: Amounts
    worth: float  # for each turn


class Trips:
    def __init__(self, desk: Desk, intelligence: Intelligence) -> None:
        self.desk, self.intelligence, self.ledger = desk, intelligence, Ledger(desk)
        self.unclaimed = {star.id: star for star in intelligence.free_stars if self._is_habitable(star)}
        self._stars = Grid(NEXT_STOPS, self.unclaimed.values())
        self.depots = [planet for planet in desk.planets if planet.base or desk.pledged(planet)]
        self.hoards = sorted(desk.planets, key=lambda planet: -self._pickings(planet, {}, BIG_HOLD))[:3]

    def best_for(self, helm: Helm) -> list[Trip]:
        hold = self.desk.hull(helm.ship).cargo - helm.ship.ammo
        trips = (*self._hauls(helm, hold), *self._landings(helm, hold))
        return sorted(trips, key=lambda trip: -trip.worth)[:CHOICES]

    def book(self, ship: Ship, goal: int) -> None:
        self.unclaimed.pop(goal, None)
        if goal in self.ledger.wants:
            self.ledger.expect(goal, ship.goods, self.desk.hull(ship).cargo)

    def topped_up(self, ship: Ship, colony: Planet, trip: Trip) -> Amounts:
        """Any room that is left takes settlers outward, or metals and money inward."""
        hold = self.desk.hull(ship).cargo - ship.ammo
        is_inward = isinstance(trip.to, Planet) and trip.to.base is not None
        pool, demand = self._at_hand(ship, not is_inward), self.ledger.demand
        room = hold - bulk(trip.cargo)
        settlers = 0 if is_inward else min(room * 4 // 5, self._settlers_beyond(trip.to))
        settlers = min(settlers, pool.get(Good.CLANS, 0) - trip.cargo.get(Good.CLANS, 0))
        more = {Good.CLANS: settlers, Good.SUPPLIES: settlers // 4, Good.MONEY: min(600, settlers * 3 // 2)}
        if colony not in self.depots:
            more |= {good: demand[good] for good in (Good.MONEY, Good.FUEL, *METALS) if demand[good]}
        left = {good: pool[good] - trip.cargo.get(good, 0) for good in pool}
        more = fitted(more, left, room)
        return {good: trip.cargo.get(good, 0) + more.get(good, 0) for good in (*trip.cargo, *more)}

    def _hauls(self, helm: Helm, hold: int) -> Iterator[Trip]:
        ship, desk = helm.ship, self.desk
        for_base, for_colony = self._at_hand(ship, False), self._at_hand(ship, True)
        colonies = closest(CHOICES + 1, desk.planets, ship) + closest(3, self.depots, ship)
        colonies += self.hoards + _leaps(helm, desk.planets)
        for planet in {each.id: each for each in colonies if not is_at(each, ship)}.values():
            rates, pool = (TO_BASE, for_base) if planet.base else (TO_COLONY, for_colony)
            cargo, way = fitted(self.ledger.wants[planet.id], pool, hold), distance(ship, planet)
            worth = sum(rates[good] * cargo[good] for good in cargo) + self._pickings(planet, pool, hold)
            worth -= TO_BASE[Good.FUEL] * helm.burn(way, None, bulk(cargo) - ship.goods.cargo)
            yield Trip(planet, cargo, worth / (helm.turns(way) + 0.5))

    def _landings(self, helm: Helm, hold: int) -> Iterator[Trip]:
        pool = self._at_hand(helm.ship, True)
        clans = min(hold, pool.get(Good.CLANS, 0))
        for star in self._frontier(helm) if clans else ():
            survey = self.intelligence.survey(star.id)
            cargo = fitted(colony_kit(self.desk, survey, hold), pool, hold)
            worth = NEW_COLONY * (0.5 + min(clans, FULL_COLONY) / (2 * FULL_COLONY))
            worth += NEW_COLONY * min(clans // FULL_COLONY, self._stars_beyond(star)) * LATER
            worth += ERRAND_PRIZE * (star.id == self.intelligence.errand)
            worth += min(clans, native_income(survey.natives)) * 2 if survey else 0
            yield Trip(star, cargo, worth / (helm.turns(distance(helm.ship, star)) + 0.5))

    def _frontier(self, helm: Helm) -> list[Star]:
        stars = self.unclaimed.values()
        wanted = [star for star in stars if star.id == self.intelligence.errand]
        return closest(CHOICES, stars, helm.ship) + _leaps(helm, stars) + wanted

    def _at_hand(self, ship: Ship, for_colony: bool) -> Amounts:
        if colony := self.desk.colony_at(ship):
            return self.ledger.spare(colony, colony.goods + ship.goods, for_colony)
        return {good: ship.goods[good] for good in Good if ship.goods[good] and good is not Good.FUEL}

    def _pickings(self, planet: Planet, aboard: Amounts, hold: int) -> float:
        """Half the worth of what could be taken on from there, to wherever it is wanted."""
        spares, demand = self.ledger.spares[planet.id], self.ledger.demand
        wanted: Amounts = {good: demand[good] for good in spares if good is not Good.CLANS}
        worth = 0.0
        if aboard.get(Good.CLANS, 0) < min(hold, FULL_COLONY) // 2:
            settlers = demand[Good.CLANS] + FULL_COLONY * len(self.unclaimed)
            worth = 2 * TO_COLONY[Good.CLANS] * min(spares.get(Good.CLANS, 0), settlers, hold)
        room = hold - sum(aboard.get(metal, 0) for metal in METALS)
        cargo = fitted(wanted, spares, max(0, room))
        return max(worth, sum(TO_BASE[good] * cargo[good] for good in cargo)) / 2

    def _settlers_beyond(self, place: Star | Planet) -> int:
        colonies = (each for each in self.desk.planets if is_within(NEXT_STOPS, each, place))
        wanted = sum(self.ledger.wants[each.id].get(Good.CLANS, 0) for each in colonies if each is not place)
        return min(wanted, 3 * FULL_COLONY) + FULL_COLONY * self._stars_beyond(place)

    def _stars_beyond(self, place: Star | Planet) -> int:
        return sum(star.id in self.unclaimed and star.id != place.id for star in self._stars.near(place))

    def _is_habitable(self, star: Star) -> bool:
        survey = self.intelligence.survey(star.id)
        return not survey or star.id == self.intelligence.errand or clans_wanted(self.desk.race, survey) > 0


def _leaps(helm: Helm, places: Iterable[P]) -> list[P]:
    return [each for each in places if helm.is_jump(distance(helm.ship, each))] if helm.can_jump else []
