"""Travel: first the ships that tow, then ordinary ones, then interceptors."""

from math import isqrt

from lurkers.rules.formulas.outfit import mass_of
from lurkers.rules.formulas.travel import Flight, Wells, flight_of, fuel_for, has_arrived, warp_of
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.host.mine_hits import Dangers, bleed, cross
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.ship import Mission, Ship
from lurkers.rules.model.space import Point, point_of, squared_distance


def move_ships(galaxy: Galaxy) -> None:
    traffic = _Traffic(galaxy)
    for ship in sorted(
        galaxy.ships, key=lambda each: (each.id not in galaxy.tows, each.mission is Mission.INTERCEPT)
    ):
        traffic.move(ship)


class _Traffic:
    def __init__(self, galaxy: Galaxy) -> None:
        self.galaxy, self.content, self.ships = galaxy, galaxy.content, galaxy.state.ships
        self.wells, self.dangers = Wells(galaxy.state.planets.values()), Dangers(galaxy)
        self.waiting = {ship.id for ship in galaxy.ships if not ship.is_elusive}

    def move(self, ship: Ship) -> None:
        """An interceptor lets its quarry move first. Of those that chase in a ring, the last goes first."""
        chase = []
        next_up: Ship | None = ship
        while next_up and next_up.id in self.waiting:
            self.waiting.remove(next_up.id)
            chase.append(next_up)
            next_up = self._quarry_of(next_up)
        for each in reversed(chase):
            each.last_move = (0, 0)
            if goal := self._goal_of(each):
                self._fly(each, goal)

    def _quarry_of(self, ship: Ship) -> Ship | None:
        quarry = self.ships.get(ship.target or 0) if ship.mission is Mission.INTERCEPT else None
        return quarry if quarry and self.galaxy.is_seen_by(ship.owner, quarry) else None

    def _goal_of(self, ship: Ship) -> Point | None:
        if ship.mission is not Mission.INTERCEPT:
            return next(iter(ship.waypoints), None)
        if quarry := self._quarry_of(ship):
            return point_of(quarry)
        ship.mission, ship.target = Mission.NONE, None
        self.galaxy.report(ship.owner, Topic.FLEET, f"{ship.name} has lost its quarry.", ship)
        return None

    def _fly(self, ship: Ship, goal: Point) -> None:
        towed, warp = self._take_in_tow(ship), warp_of(self.content, ship)
        load = mass_of(self.content, towed) if towed else 0
        flight = flight_of(self.content, ship, goal, load)
        place = self._run_the_mines(ship, flight, load)
        if place != point_of(ship):
            place = self.wells.settle(place, warp)
        for each in filter(None, (ship, towed)):
            each.last_move, each.x, each.y = (place.x - each.x, place.y - each.y), place.x, place.y
        if has_arrived(flight, place, goal, self.wells, warp):
            del ship.waypoints[:1]
        elif flight.is_short and flight.fuel and ship.id in self.ships:
            self.galaxy.report(
                ship.owner, Topic.FLEET, f"{ship.name} has run out of fuel.", ship, is_urgent=True
            )

    def _take_in_tow(self, ship: Ship) -> Ship | None:
        towed = self.ships.get(self.galaxy.tows.get(ship.id, 0))
        if not (towed and ship.goods.fuel and point_of(towed) == point_of(ship)):
            return None
        self.waiting.discard(towed.id)
        return towed

    def _run_the_mines(self, ship: Ship, flight: Flight, load: int) -> Point:
        """Burns the fuel for as far as it gets."""
        way = isqrt(squared_distance(ship, flight.to))
        fields = [] if flight.is_jump else self.dangers.to(ship, way + 1)
        if not fields:
            ship.goods.fuel -= flight.fuel
            return flight.to
        unhurt = ship.copy()
        place, is_caught = cross(self.galaxy, ship, flight.to, fields)
        covered = fuel_for(self.content, unhurt, isqrt(squared_distance(ship, place)), load)
        ship.goods.fuel -= flight.fuel if place == flight.to else min(flight.fuel, covered)
        if is_caught:
            bleed(ship)
        return place
