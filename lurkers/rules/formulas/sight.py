"""What an onlooker learns of a planet, a ship or a minefield."""

from copy import copy

from lurkers.rules.formulas.outfit import mass_of
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.knowledge import FieldSighting, PlanetSighting, ShipSighting, Survey
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Minefield, Ship

SCANNER_RANGE = 300
SENSOR_RANGE = 200


def surveyed(planet: Planet, turn: int) -> PlanetSighting:
    survey = Survey(
        turn=turn,
        temp=planet.temp,
        ground=copy(planet.ground),
        density=copy(planet.density),
        goods=copy(planet.goods),
        natives=copy(planet.natives),
        mines=planet.mines,
        factories=planet.factories,
        posts=planet.posts,
        has_base=planet.base is not None,
    )
    return PlanetSighting(turn=turn, owner=planet.owner, survey=survey)


def scanned(content: LurkersContent, ship: Ship, turn: int) -> ShipSighting:
    return ShipSighting(
        turn=turn,
        id=ship.id,
        owner=ship.owner,
        hull=ship.design.hull,
        x=ship.x,
        y=ship.y,
        mass=mass_of(content, ship),
        warp=ship.warp,
        last_move=ship.last_move,
    )


def charted(field: Minefield, turn: int) -> FieldSighting:
    return FieldSighting(
        turn=turn,
        id=field.id,
        owner=field.owner,
        x=field.x,
        y=field.y,
        units=field.units,
        radius=field.radius,
        is_web=field.is_web,
    )
