"""Which missions a ship can be given, and at whom."""

from lurkers.rules.formulas.mines import LAYING
from lurkers.rules.host.towing import TOWING_ENGINES
from lurkers.rules.model.domain import Domain
from lurkers.rules.model.entries import Ability, Hull, Race, Trait
from lurkers.rules.model.orders import SetMission
from lurkers.rules.model.ship import Mission, Ship
from portal.kit.refusal import Refusal


def missions_for(race: Race, hull: Hull, ship: Ship) -> list[Mission]:
    return [mission for mission in Mission if not _obstacle(race, hull, ship, mission)]


def checked_target(domain: Domain, ship: Ship, order: SetMission) -> int | None:
    if obstacle := _obstacle(domain.race, domain.content.hulls[ship.design.hull], ship, order.mission):
        raise Refusal(obstacle)
    if order.mission not in (Mission.TOW, Mission.INTERCEPT):
        return None
    if order.target is None or order.target == ship.id:
        raise Refusal(f"Choose another ship to {order.mission}.")
    place = domain.whereabouts(order.target)
    if order.mission is Mission.TOW and (place.x, place.y) != (ship.x, ship.y):
        raise Refusal(f"{ship.name} can only tow a ship in the same place.")
    return order.target


def _obstacle(race: Race, hull: Hull, ship: Ship, mission: Mission) -> str | None:
    if mission is Mission.LAY_WEBS and Trait.DESERT not in race.traits:
        return f"The {race.name} do not know how to lay webs."
    if mission in LAYING and not ship.design.tubes:
        return "Only a ship with torpedo tubes can lay mines."
    if mission is Mission.CLOAK and Ability.CLOAK not in hull.abilities:
        return f"{ship.name} has no cloak."
    if mission is Mission.TOW and hull.engines < TOWING_ENGINES:
        return "Towing takes two engines."
    return None
