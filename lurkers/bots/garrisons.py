"""The few clans that a warship carries, since a planet that it takes is left with only one."""

from lurkers.bots.desk import Desk
from lurkers.bots.intelligence import Intelligence
from lurkers.bots.strength import full_load
from lurkers.bots.worlds import clans_wanted, is_infested
from lurkers.rules.model.goods import Good
from lurkers.rules.model.orders import Transfer
from lurkers.rules.model.ship import Ship

GARRISON = 40  # clans
CROWD = 600  # clans, from which a garrison is not missed


def garrison(desk: Desk, intelligence: Intelligence, ship: Ship) -> None:
    colony = desk.colony_at(ship)
    if not colony:
        if _is_unclaimed(desk, intelligence, desk.orbit(ship)) and not ship.drop:
            _land(desk, ship)
    elif colony.goods.clans < GARRISON // 2 and not is_infested(colony):
        _land(desk, ship)
    elif colony.goods.clans > CROWD and not desk.pledged(colony):
        _embark(desk, ship)


def _is_unclaimed(desk: Desk, intelligence: Intelligence, planet_id: int | None) -> bool:
    survey = intelligence.survey(planet_id) if planet_id else None
    return bool(survey and planet_id not in intelligence.owners and clans_wanted(desk.race, survey))


def _land(desk: Desk, ship: Ship) -> None:
    if ship.goods.clans:
        desk.give(Transfer(ship.id, {Good.CLANS: -min(GARRISON, ship.goods.clans)}))


def _embark(desk: Desk, ship: Ship) -> None:
    hull = desk.hull(ship)
    wanted = min(2 * GARRISON, (hull.cargo - full_load(hull, ship.design)) // 2)
    if wanted > ship.goods.clans:
        desk.give(Transfer(ship.id, {Good.CLANS: wanted - ship.goods.clans}, as_much_as_fits=True))
