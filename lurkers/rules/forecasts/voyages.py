"""A ship's course, flown in advance on a copy. Mines and battles are left out of account."""

from collections.abc import Iterator
from math import dist

from lurkers.rules.forecasts.charts import Charts
from lurkers.rules.formulas.mines import torpedoes_to_lay
from lurkers.rules.formulas.outfit import mass_of
from lurkers.rules.formulas.travel import Flight, cloak_fuel, flight_of, has_arrived, warp_of
from lurkers.rules.host.routes import call_at
from lurkers.rules.model.forecast import Leg
from lurkers.rules.model.ship import Mission, Ship
from lurkers.rules.model.space import Point, point_of

_LONGEST = 100  # turns; a later arrival is as good as none


class Voyage:
    def __init__(self, charts: Charts, ship: Ship) -> None:
        self._charts, self._content, self._ship = charts, charts.content, ship.copy()
        towed = charts.view.ships.get(ship.target or 0) if ship.mission is Mission.TOW else None
        sighting = charts.sighting(ship.target) if ship.mission is Mission.TOW else None
        self._load = mass_of(self._content, towed) if towed else sighting.mass if sighting else 0
        self._turn, self._burnt = charts.view.turn, 0
        self.first: Flight | None = None  # the coming turn's
        self.next = point_of(ship)
        self.is_short = False  # of fuel, somewhere on the way
        self.jumps_astray = False  # in the coming turn
        self._latest: Flight | None = None
        self.legs = list(self._legs())

    def _legs(self) -> Iterator[Leg]:
        """A route is followed for one round."""
        ship = self._ship
        if ship.mission is Mission.INTERCEPT and (quarry := self._charts.quarry(ship)):
            ship.waypoints = [quarry]
        for _ in range(len(ship.route.stops) if ship.route else len(ship.waypoints)):
            self._call()
            yield self._sail(ship.waypoints.pop(0))

    def _call(self) -> None:
        ship, view = self._ship, self._charts.view
        if ship.route and point_of(ship) == point_of(
            view.chart[number := ship.route.stops[ship.route.next].planet]
        ):
            colony = view.planets.get(number)
            call_at(self._content, view.chart, ship, ship.route, colony.copy() if colony else None)

    def _sail(self, goal: Point) -> Leg:
        """A jump that misses ends the leg where it lands."""
        ship, start, arrives = self._ship, (self._ship.x, self._ship.y), None
        while (
            arrives is None
            and warp_of(self._content, ship)
            and self._turn < self._charts.view.turn + _LONGEST
        ):
            arrives = self._turn if self._pass_turn(goal) else None
        if arrives is None:
            ship.x, ship.y = goal.x, goal.y
        elif self._latest and self._latest.is_jump and self._latest.to != goal:
            self.jumps_astray |= self._latest is self.first
            goal = point_of(ship)
        distance = round(dist(start, (goal.x, goal.y)))
        return Leg(to=goal, distance=distance, arrives=None if self.is_short else arrives, fuel=self._burnt)

    def _pass_turn(self, goal: Point) -> bool:
        """True once it is there."""
        ship, wells, warp = self._ship, self._charts.wells, warp_of(self._content, self._ship)
        self._turn += 1
        self._spend_on_mission()
        flight = flight_of(self._content, ship, goal, self._load)
        if not self.first:
            self.first = flight
            self.next = self.next if flight.to == self.next else wells.settle(flight.to, warp)
        while flight.is_short:  # it is lent fuel, to show how much the whole way would take
            self.is_short, ship.goods.fuel = True, 2 * ship.goods.fuel + 10
            flight = flight_of(self._content, ship, goal, self._load)
        self._latest, place = flight, wells.settle(flight.to, warp)
        self._burnt += flight.fuel
        ship.x, ship.y, ship.goods.fuel = (
            place.x,
            place.y,
            0 if self.is_short else ship.goods.fuel - flight.fuel,
        )
        return has_arrived(flight, place, goal, wells, warp)

    def _spend_on_mission(self) -> None:
        ship = self._ship
        ship.ammo -= torpedoes_to_lay(ship)
        fuel = cloak_fuel(self._content.hulls[ship.design.hull].mass)
        if ship.mission is Mission.CLOAK and not ship.damage and ship.goods.fuel >= fuel:
            ship.goods.fuel -= fuel
            self._burnt += fuel
