"""Colonising and hauling. At each stop a freighter takes the trip that is worth the most for each turn."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lurkers.bots.amounts import Amounts, bulk, fitted
from lurkers.bots.bearings import P, closest, distance, is_at, nearest
from lurkers.bots.desk import Desk
from lurkers.bots.holds import colony_kit, land_settlers, stow
from lurkers.bots.intelligence import ERRAND_PRIZE, Intelligence
from lurkers.bots.ledger import Ledger
from lurkers.bots.piloting import RESERVE, Helm
from lurkers.bots.worlds import FULL_COLONY, clans_wanted, native_income
from lurkers.rules.model.goods import METALS, Good
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Mission, Ship
from lurkers.rules.model.space import is_within
from lurkers.rules.model.view import Star

# In money, for each unit that is brought where it is wanted
TO_BASE = {Good.CLANS: 1.0, Good.SUPPLIES: 2.0, Good.MONEY: 0.6, Good.FUEL: 1.8} | dict.fromkeys(METALS, 1.8)
TO_COLONY = {Good.CLANS: 3.0, Good.SUPPLIES: 5.0, Good.MONEY: 1.0, Good.FUEL: 0.2} | dict.fromkeys(
    METALS, 3.0
)
NEW_COLONY = 900
NEXT_STOPS = 170  # light-years
BIG_HOLD = 1000
LEAST_WORTH = 30
CHOICES = 8  # of the nearest colonies, and of the nearest free stars
OWN_BUSINESS = (Mission.TOW, Mission.COLONISE, Mission.INTERCEPT)


class Trip(NamedTuple):
    to: Star | Planet
    cargo: Amounts
    worth: float  # for each turn


class Freight:
    def __init__(self, desk: Desk, intelligence: Intelligence) -> None:
        self.desk, self.intelligence, self.ledger = desk, intelligence, Ledger(desk)
        self.unclaimed = {star.id: star for star in intelligence.free_stars if self._is_habitable(star)}
        self.depots = [planet for planet in desk.planets if planet.base or desk.pledged(planet)]
        self.hoards = sorted(desk.planets, key=lambda planet: -self._pickings(planet, {}, BIG_HOLD))[:3]

    def dispatch(self, ships: list[Ship]) -> None:
        helms = [Helm(self.desk, ship) for ship in ships if ship.mission not in OWN_BUSINESS]
        idle = [helm for helm in helms if not self._carries_on(helm)]
        for helm in idle:
            if (star := self.unclaimed.get(self.desk.orbit(helm.ship) or 0)) is not None:
                land_settlers(self.desk, helm.ship, self.intelligence.survey(star.id))
                if helm.ship.drop:
                    del self.unclaimed[star.id]
        for helm in idle:
            self._send(helm)

    def _carries_on(self, helm: Helm) -> bool:
        ship = helm.ship
        if ship.route and all(stop.planet in self.desk.view.planets for stop in ship.route.stops):
            return True
        if not ship.waypoints:
            return False
        goal = self.desk.orbit(ship.waypoints[-1])
        is_safe = goal not in self.intelligence.owners or goal in self.desk.view.planets
        if not is_safe or self.intelligence.danger(ship.waypoints[0]) or not helm.keeps_course():
            return False
        self._book(ship, goal or 0)
        return True

    def _book(self, ship: Ship, goal: int) -> None:
        self.unclaimed.pop(goal, None)
        if goal in self.ledger.wants:
            self.ledger.expect(goal, ship.goods, self.desk.hull(ship).cargo)

    def _send(self, helm: Helm) -> None:
        ship = helm.ship
        helm.set_mission(Mission.SENSOR_SWEEP)
        trips = sorted(self._trips(helm), key=lambda trip: -trip.worth)
        for trip in trips[:CHOICES]:
            if trip.worth >= LEAST_WORTH and self._is_open(helm, trip) and self._set_out(helm, trip):
                return
        if (colony := self.desk.colony_at(ship)) is not None:
            stow(self.desk, ship, colony, {}, RESERVE)
        if not colony or helm.fuel_at_hand < helm.burn(helm.reach):
            helm.find_fuel()
        elif colony.base or not (port := nearest(self.desk.bases, ship)) or not helm.sail(port):
            helm.halt()

    def _trips(self, helm: Helm) -> Iterator[Trip]:
        ship, desk = helm.ship, self.desk
        hold = desk.hull(ship).cargo - ship.ammo
        for_base, for_colony = self._at_hand(ship, False), self._at_hand(ship, True)
        colonies = closest(CHOICES + 1, desk.planets, ship) + closest(3, self.depots, ship)
        colonies += self.hoards + _leaps(helm, desk.planets)
        for planet in {each.id: each for each in colonies if not is_at(each, ship)}.values():
            rates, pool = (TO_BASE, for_base) if planet.base else (TO_COLONY, for_colony)
            cargo = fitted(self.ledger.wants[planet.id], pool, hold)
            worth = sum(rates[good] * cargo[good] for good in cargo) + self._pickings(planet, pool, hold)
            worth -= TO_BASE[Good.FUEL] * helm.burn(
                distance(ship, planet), None, bulk(cargo) - ship.goods.cargo
            )
            yield Trip(planet, cargo, worth / (helm.turns(distance(ship, planet)) + 0.5))
        if clans := min(hold, for_colony.get(Good.CLANS, 0)):
            for star in self._frontier(helm):
                survey = self.intelligence.survey(star.id)
                cargo = fitted(colony_kit(desk, survey, hold), for_colony, hold)
                worth = NEW_COLONY * (0.5 + min(clans, FULL_COLONY) / (2 * FULL_COLONY))
                worth += ERRAND_PRIZE * (star.id == self.intelligence.errand)
                worth += min(clans, native_income(survey.natives)) * 2 if survey else 0
                yield Trip(star, cargo, worth / (helm.turns(distance(ship, star)) + 0.5))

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

    def _is_open(self, helm: Helm, trip: Trip) -> bool:
        ship, intelligence = helm.ship, self.intelligence
        is_guarded = isinstance(trip.to, Planet) and trip.to.base
        if (intelligence.danger(trip.to) and not is_guarded) or intelligence.field_across(ship, trip.to):
            return False
        load = sum(trip.cargo.values()) - trip.cargo.get(Good.MONEY, 0) - ship.goods.cargo
        way = distance(ship, trip.to) + self._way_back(trip.to) / 2
        return helm.burn(way, 1, max(0, load)) < helm.fuel_at_hand

    def _set_out(self, helm: Helm, trip: Trip) -> bool:
        ship, onward = helm.ship, self._way_back(trip.to)
        if colony := self.desk.colony_at(ship):
            cargo = self._topped_up(ship, colony, trip)
            stow(self.desk, ship, colony, cargo, cargo.get(Good.FUEL, 0))
            helm.refuel(cargo.get(Good.FUEL, 0) + helm.burn(distance(ship, trip.to) + onward + helm.reach))
            self.ledger.wants[colony.id] = self.ledger.lacks(colony)
            self.ledger.spares[colony.id] = self.ledger.spare(colony, colony.goods)
        if is_under_way := helm.sail(trip.to, onward):
            self._book(ship, trip.to.id)
        return is_under_way

    def _topped_up(self, ship: Ship, colony: Planet, trip: Trip) -> Amounts:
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

    def _settlers_beyond(self, place: Star | Planet) -> int:
        stars = sum(is_within(NEXT_STOPS, star, place) for star in self.unclaimed.values())
        colonies = (each for each in self.desk.planets if is_within(NEXT_STOPS, each, place))
        wanted = sum(self.ledger.wants[each.id].get(Good.CLANS, 0) for each in colonies if each is not place)
        return min(wanted, 3 * FULL_COLONY) + FULL_COLONY * min(stars, 6)

    def _way_back(self, place: Star | Planet) -> float:
        """To fuel."""
        if isinstance(place, Planet) and place.goods.fuel > 100:
            return 0
        well = nearest((each for each in self.desk.planets if each.goods.fuel > 100), place)
        return distance(place, well) if well else 0

    def _is_habitable(self, star: Star) -> bool:
        survey = self.intelligence.survey(star.id)
        return not survey or star.id == self.intelligence.errand or clans_wanted(self.desk.race, survey) > 0


def _leaps(helm: Helm, places: Iterable[P]) -> list[P]:
    return [each for each in places if helm.is_jump(distance(helm.ship, each))] if helm.can_jump else []
