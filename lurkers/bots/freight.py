"""Colonising and hauling. At each stop a freighter takes the trip that is worth the most for each turn."""

from lurkers.bots.bearings import distance, nearest
from lurkers.bots.desk import Desk
from lurkers.bots.holds import land_settlers, stow
from lurkers.bots.intelligence import Intelligence
from lurkers.bots.piloting import RESERVE, Helm
from lurkers.bots.trips import Trip, Trips
from lurkers.rules.model.goods import Good
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Mission, Ship
from lurkers.rules.model.view import Star

LEAST_WORTH = 30
WELL_FUEL = 100
OWN_BUSINESS = (Mission.TOW, Mission.COLONISE, Mission.INTERCEPT)


class Freight:
    def __init__(self, desk: Desk, intelligence: Intelligence) -> None:
        self.desk, self.intelligence, self.trips = desk, intelligence, Trips(desk, intelligence)

    def dispatch(self, ships: list[Ship]) -> None:
        helms = [Helm(self.desk, ship) for ship in ships if ship.mission not in OWN_BUSINESS]
        idle = [helm for helm in helms if not self._carries_on(helm)]
        for helm in idle:
            if (star := self.trips.unclaimed.get(self.desk.orbit(helm.ship) or 0)) is not None:
                land_settlers(self.desk, helm.ship, self.intelligence.survey(star.id))
                if helm.ship.drop:
                    del self.trips.unclaimed[star.id]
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
        self.trips.book(ship, goal or 0)
        return True

    def _send(self, helm: Helm) -> None:
        ship = helm.ship
        helm.set_mission(Mission.SENSOR_SWEEP)
        for trip in self.trips.best_for(helm):
            if trip.worth >= LEAST_WORTH and self._is_open(helm, trip) and self._set_out(helm, trip):
                return
        if (colony := self.desk.colony_at(ship)) is not None:
            stow(self.desk, ship, colony, {}, RESERVE)
        if not colony or helm.fuel_at_hand < helm.burn(helm.reach):
            helm.find_fuel()
        elif colony.base or not (port := nearest(self.desk.bases, ship)) or not helm.sail(port):
            helm.halt()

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
            cargo = self.trips.topped_up(ship, colony, trip)
            stow(self.desk, ship, colony, cargo, cargo.get(Good.FUEL, 0))
            helm.refuel(cargo.get(Good.FUEL, 0) + helm.burn(distance(ship, trip.to) + onward + helm.reach))
            self.trips.ledger.recount(colony)
        if is_under_way := helm.sail(trip.to, onward):
            self.trips.book(ship, trip.to.id)
        return is_under_way

    def _way_back(self, place: Star | Planet) -> float:
        """To fuel."""
        if isinstance(place, Planet) and place.goods.fuel > WELL_FUEL:
            return 0
        well = nearest((each for each in self.desk.planets if each.goods.fuel > WELL_FUEL), place)
        return distance(place, well) if well else 0
