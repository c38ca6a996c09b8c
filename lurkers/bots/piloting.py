"""Getting a ship somewhere, with the fuel to do it."""

from functools import cached_property
from math import ceil

from lurkers.bots.bearings import distance, is_at, nearest
from lurkers.bots.desk import Desk
from lurkers.bots.strength import ship_strength
from lurkers.rules.battle.aggression import UNSET
from lurkers.rules.formulas.outfit import mass_of
from lurkers.rules.formulas.travel import JUMP_CODE, JUMP_FUEL, WELL, is_exact_jump, reach_of, top_warp
from lurkers.rules.model.entries import Ability
from lurkers.rules.model.goods import Good
from lurkers.rules.model.orders import SetCourse, SetMission, SetShipCode, Transfer
from lurkers.rules.model.ship import Mission, Ship
from lurkers.rules.model.space import Placed, point_of

DEAREST_BURN = 260  # for a light-year, where an engine that runs cheaply burns 100
RESERVE = 10  # a ship with no fuel cannot fight


class Helm:
    """What a ship's engines can do."""

    def __init__(self, desk: Desk, ship: Ship) -> None:
        self.desk, self.ship = desk, ship
        self._burns = desk.content.engine(ship.design.engine).burn
        self._hull = desk.hull(ship)
        self.can_jump = Ability.HYPERJUMP in desk.hull(ship).abilities
        warps = range(1, max(1, top_warp(desk.race.traits, ship.damage)) + 1)
        self.cruise = max(warp for warp in warps if self._rate(warp) <= DEAREST_BURN)

    @cached_property
    def strength(self) -> int:
        return ship_strength(self.desk.content, self.ship)

    @property
    def reach(self) -> int:
        return self._reach(self.cruise)

    @property
    def fuel_at_hand(self) -> int:
        colony = self.desk.colony_at(self.ship)
        return min(
            self.desk.hull(self.ship).tank, self.ship.goods.fuel + (colony.goods.fuel if colony else 0)
        )

    def turns(self, way: float) -> int:
        return 1 if self.is_jump(way) else max(1, ceil(way / self.reach))

    def is_jump(self, way: float) -> bool:
        return self.can_jump and is_exact_jump(round(way * way))

    def arrives(self) -> bool:
        """At its next waypoint, this turn."""
        return distance(self.ship, self.ship.waypoints[0]) <= self._reach(self.ship.warp) + WELL

    def burn(self, way: float, warp: int | None = None, more_mass: int = 0) -> int:
        if self.is_jump(way):
            return JUMP_FUEL
        mass = mass_of(self.desk.content, self.ship) + more_mass
        return ceil(self._rate(warp or self.cruise) * mass * way / 100_000)

    def sail(self, to: Placed, onward: float = 0, turns: int = 1) -> bool:
        """It fuels for this much further too, and takes at least so many turns. False if it cannot go."""
        ship, way = self.ship, distance(self.ship, to)
        if is_at(ship, to):
            self.halt()
            return True
        if self.fuel_at_hand <= self.burn(way, 1):
            return False
        self.refuel(self.burn(way + onward) * 9 // 8 + RESERVE)
        if self.is_jump(way) or ship.code == JUMP_CODE:
            self.set_code(JUMP_CODE if self.is_jump(way) else UNSET)
        warp = self._warp_for(way, onward, max(turns, self.turns(way)))
        if ship.waypoints != [point_of(to)] or ship.warp != warp or ship.route:
            return self.desk.give(SetCourse(ship.id, (point_of(to),), warp))
        return True

    def chase(self, quarry: int, reach: int) -> None:
        """At no more than this many light-years a turn."""
        warp = max(warp for warp in range(1, self.cruise + 1) if warp == 1 or self._reach(warp) <= reach)
        self.set_mission(Mission.INTERCEPT, quarry)
        if self.ship.warp != warp:
            self.desk.give(SetCourse(self.ship.id, warp=warp))

    def halt(self) -> None:
        if self.ship.waypoints or self.ship.route:
            self.desk.give(SetCourse(self.ship.id, ()))

    def refuel(self, fuel: int) -> None:
        if (more := min(fuel, self.fuel_at_hand) - self.ship.goods.fuel) > 0:
            self.desk.give(Transfer(self.ship.id, {Good.FUEL: more}))

    def take_fuel(self, giver: "Helm", fuel: int) -> None:
        if fuel > 0:
            self.desk.give(Transfer(self.ship.id, {Good.FUEL: fuel}, giver.ship.id, as_much_as_fits=True))

    def keeps_course(self) -> bool:
        """Sees that it has the warp and the fuel to reach its next waypoint, if it can."""
        ship = self.ship
        if not ship.waypoints:
            return False
        way = distance(ship, ship.waypoints[0])
        if ship.warp and self.burn(way, ship.warp) <= self.fuel_at_hand:
            self.refuel(self.burn(way, ship.warp) + 1)
            return True
        if self.burn(way, 1) > self.fuel_at_hand:
            return False
        self.refuel(self.burn(way) + RESERVE)
        return self.desk.give(SetCourse(ship.id, warp=self._warp_for(way, 0, self.turns(way))))

    def find_fuel(self) -> None:
        """From the nearest colony that has some, or else from the ground below."""
        desk, ship = self.desk, self.ship
        wells = [planet for planet in desk.planets if planet.goods.fuel > RESERVE and not is_at(planet, ship)]
        if any(well and self.sail(well) for well in (nearest(wells, ship), self._port())):
            return
        self.halt()
        if desk.orbit(ship) and not desk.colony_at(ship):
            self.set_mission(Mission.GATHER_FUEL)

    def set_mission(self, mission: Mission, target: int | None = None) -> bool:
        ship = self.ship
        is_set = (ship.mission, ship.target) == (mission, target)
        return is_set or self.desk.give(SetMission(ship.id, mission, target))

    def set_code(self, code: str) -> None:
        if self.ship.code != code:
            self.desk.give(SetShipCode(self.ship.id, code))

    def _port(self) -> Placed | None:
        return nearest(self.desk.planets, self.ship)

    def _warp_for(self, way: float, onward: float, turns: int) -> int:
        """The lowest that is there in time, or lower if that would leave too little fuel."""
        warp, fuel = self.cruise, self.ship.goods.fuel - self.burn(onward / 2, 1)
        while warp > 1 and self._reach(warp - 1) * turns >= way + turns - 1:
            warp -= 1
        while self._rate(warp) > self._rate(1) * 1.1 and self.burn(way, warp) >= fuel:
            warp -= 1
        return warp

    def _reach(self, warp: int) -> int:
        return reach_of(self._hull, warp)

    def _rate(self, warp: int) -> float:
        return self._burns[warp - 1] / self._reach(warp)
