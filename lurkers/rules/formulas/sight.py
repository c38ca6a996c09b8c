"""What an onlooker learns of a planet, a ship or a minefield."""

from copy import copy

from lurkers.rules.formulas.outfit import mass_of
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.knowledge import FieldSighting, PlanetSighting, ShipSighting, Survey
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Minefield, Ship

SCANNER_RANGE = 300
SENSOR_RANGE = 200
_TELLTALE_MINES, _TELLTALE_FACTORIES = 20, 15
_POSTS_THAT_HIDE = 15


def sensor_chance(planet: Planet) -> int:
    """The percentage chance that one ship's sweep finds it."""
    if planet.mines < _TELLTALE_MINES and planet.factories < _TELLTALE_FACTORIES:
        return 0
    return max(0, 100 - 100 * planet.posts // _POSTS_THAT_HIDE)


def glimpsed(planet: Planet, turn: int, known: PlanetSighting | None) -> PlanetSighting:
    """Only its owner is news."""
    return PlanetSighting(turn=turn, owner=planet.owner, survey=known.survey if known else None)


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
