"""All that a seat may know."""

from msgspec import Struct

from lurkers.rules.model.empire import Empire, Score
from lurkers.rules.model.forecast import PlanetForecast, ShipForecast
from lurkers.rules.model.knowledge import FieldSighting, PlanetSighting, ShipSighting
from lurkers.rules.model.menace import Tidings
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Minefield, Ship
from lurkers.rules.model.space import Point
from lurkers.rules.model.state import Ending, Options


class Star(Struct, frozen=True):
    id: int
    name: str
    x: int
    y: int


class Panorama(Struct, frozen=True):
    """Everybody's holdings, for the replay of a finished game."""

    planets: dict[int, PlanetSighting]
    ships: dict[int, ShipSighting]
    fields: dict[int, FieldSighting]


class View(Struct, kw_only=True):
    options: Options
    turn: int
    chart: dict[int, Star]  # every planet
    numbers: dict[str, int]  # of each empire
    scores: list[dict[str, Score]]
    ending: Ending | None
    tidings: Tidings | None
    panorama: Panorama | None = None

    # Its own, which a spectator lacks
    empire: Empire | None = None
    planets: dict[int, Planet] = {}
    ships: dict[int, Ship] = {}
    fields: dict[int, Minefield] = {}
    rallies: dict[str, Point] = {}  # that others have proposed

    # Only as it is displayed
    planet_forecasts: dict[int, PlanetForecast] = {}
    ship_forecasts: dict[int, ShipForecast] = {}
