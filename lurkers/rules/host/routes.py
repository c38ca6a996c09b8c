"""Repeating freight routes. A stop is served as the host begins, so a ship loses no turn there."""

from collections.abc import Mapping
from itertools import pairwise
from math import isqrt

from lurkers.rules.formulas.stowage import load, shift, spare
from lurkers.rules.formulas.travel import fuel_for, reach_of, warp_of
from lurkers.rules.host.galaxy import Galaxy
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.goods import Good
from lurkers.rules.model.knowledge import Topic
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Route, Ship
from lurkers.rules.model.space import Placed, point_of, squared_distance

_FUEL_MARGIN = 125  # a percentage, since the fuel itself has to be carried
_FUEL_RESERVE = 5


def serve_stops(galaxy: Galaxy) -> None:
    planets = galaxy.state.planets
    for ship in galaxy.ships:
        if ship.route and point_of(ship) == point_of(
            planet := planets[ship.route.stops[ship.route.next].planet]
        ):
            if planet.owner != ship.owner:
                galaxy.report(
                    ship.owner, Topic.FLEET, f"{ship.name} passed by {planet.name}, which is not ours.", ship
                )
            call_at(galaxy.content, planets, ship, ship.route, planet if planet.owner == ship.owner else None)


def call_at(
    content: LurkersContent, chart: Mapping[int, Placed], ship: Ship, route: Route, colony: Planet | None
) -> None:
    """Unloads, loads, fuels for a whole round and turns toward the next stop."""
    stop = route.stops[route.next]
    if colony:
        for good in stop.unload:
            shift(ship.goods, colony.goods, good)
        for good in Good:
            load(
                content,
                ship,
                colony.goods,
                good,
                min(stop.load[good] - ship.goods[good], spare(colony, good)),
            )
        load(
            content,
            ship,
            colony.goods,
            Good.FUEL,
            _fuel_for_round(content, chart, ship, route) - ship.goods.fuel,
        )
    route.next = (route.next + 1) % len(route.stops)
    ship.waypoints = [point_of(chart[route.stops[route.next].planet])]


def _fuel_for_round(content: LurkersContent, chart: Mapping[int, Placed], ship: Ship, route: Route) -> int:
    """As if its holds were full all the way."""
    hull, laden = content.hulls[ship.design.hull], ship.copy()
    laden.goods.supplies += hull.cargo - ship.goods.cargo - ship.ammo
    places = [chart[stop.planet] for stop in (*route.stops, route.stops[0])]
    way = sum(isqrt(squared_distance(here, there)) for here, there in pairwise(places))
    reach = max(1, reach_of(hull, warp_of(content, ship)))
    return fuel_for(content, laden, reach) * way * _FUEL_MARGIN // (100 * reach) + _FUEL_RESERVE
