"""Orders to ships."""

from lurkers.rules.formulas.travel import best_warp
from lurkers.rules.model.domain import Domain
from lurkers.rules.model.orders import (
    Arm,
    Rename,
    SetCourse,
    SetEnemy,
    SetMission,
    SetRoute,
    SetShipCode,
    ShipOrder,
    Transfer,
)
from lurkers.rules.model.ship import Mission, Route, Ship
from lurkers.rules.model.space import Point, point_of
from lurkers.rules.orders.arming import arm
from lurkers.rules.orders.codes import checked_code
from lurkers.rules.orders.missions import checked_target
from lurkers.rules.orders.transfers import transfer
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line_within

LONGEST_NAME = 40


def give(domain: Domain, order: ShipOrder) -> None:
    ship = domain.ship(order.ship)
    match order:
        case SetCourse():
            _set_course(domain, ship, order)
        case SetRoute():
            _set_route(domain, ship, order)
        case SetMission():
            _set_mission(domain, ship, order)
        case SetEnemy():
            ship.enemy = _checked_enemy(domain, order.enemy)
        case SetShipCode():
            ship.code = checked_code(order.code)
        case Rename():
            ship.name = _checked_name(order.name)
        case Transfer():
            transfer(domain, ship, order)
        case Arm():
            arm(domain, ship, order.count)


def _set_course(domain: Domain, ship: Ship, order: SetCourse) -> None:
    if order.waypoints is not None:
        places = (point_of(ship), *order.waypoints)
        _steer(
            domain,
            ship,
            [there for here, there in zip(places, order.waypoints, strict=False) if here != there],
        )
    if order.warp is not None:
        ship.warp = order.warp


def _set_route(domain: Domain, ship: Ship, order: SetRoute) -> None:
    places = [point_of(domain.star(stop.planet)) for stop in order.stops]
    if places and len(set(places)) < 2:
        raise Refusal("A route needs at least two different planets.")
    nth = ship.route.next if ship.route else 0
    nth = nth if places[nth : nth + 1] == ship.waypoints else 0  # an amended route keeps its next stop
    _steer(domain, ship, places[nth : nth + 1])
    ship.route = Route(list(order.stops), nth) if places else None


def _set_mission(domain: Domain, ship: Ship, order: SetMission) -> None:
    target = checked_target(domain, ship, order)
    if order.mission is Mission.INTERCEPT:
        _steer(domain, ship, [])
        _get_under_way(domain, ship)
    ship.mission, ship.target = order.mission, target


def _steer(domain: Domain, ship: Ship, waypoints: list[Point]) -> None:
    ship.waypoints, ship.route = waypoints, None
    if ship.mission is Mission.INTERCEPT:
        ship.mission, ship.target = Mission.NONE, None
    if waypoints:
        _get_under_way(domain, ship)


def _get_under_way(domain: Domain, ship: Ship) -> None:
    ship.warp = ship.warp or best_warp(domain.content.engine(ship.design.engine))


def _checked_enemy(domain: Domain, enemy: str | None) -> str | None:
    if enemy == domain.empire.race:
        raise Refusal("That is your own empire.")
    if enemy is not None and enemy not in domain.empires:
        raise Refusal("There is no such empire in this game.")
    return enemy


def _checked_name(typed: str) -> str:
    if not (name := clean_line_within(typed, LONGEST_NAME, "A ship's name")):
        raise Refusal("A ship needs a name.")
    return name
