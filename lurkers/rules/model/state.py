from enum import StrEnum

from msgspec import Struct

from lurkers.rules.model.empire import Empire, Score
from lurkers.rules.model.menace import Menace
from lurkers.rules.model.planet import Planet
from lurkers.rules.model.ship import Minefield, Ship
from portal.kit import engine

MOST_EMPIRES = 11
MOST_PLANETS = 500
MOST_TURNS = 500  # even where the last empire standing is to win
USUAL_TURNS = 60
BY_MODE = -1  # the usual turns, or no limit in a team game; a state holds what this came to


class Mode(StrEnum):
    HARASS = "harass"
    TEAM = "team"
    ALLY = "ally"
    NONE = "none"


class Options(engine.Options, frozen=True, kw_only=True):
    race: str = ""  # the first seat's; blank for the first in the content
    empires: int = 4
    planets: int = 60
    share: int = 60  # the percentage of all planets that wins; 0 for none
    turns: int = BY_MODE  # 0 for the last empire standing
    engine_shield: int = 0  # the percentage of an engine's price that counts as mass against ships
    mode: Mode = Mode.HARASS
    preset: str = "standard"
    details: dict[str, int | str] = {}


class Ending(Struct, frozen=True):
    winners: tuple[str, ...]
    words: str


class State(Struct, kw_only=True):
    """Planets, ships and fields are kept in the order of their ids."""

    options: Options
    turn: int = 1  # the one for which orders are being given
    empires: dict[str, Empire]  # an add-on may have one of its own, of a race that is not playable
    planets: dict[int, Planet]
    ships: dict[int, Ship] = {}
    fields: dict[int, Minefield] = {}
    last_ship: int = 0  # ids are never used again
    last_field: int = 0
    scores: list[dict[str, Score]] = []  # of each seat as each turn began
    tallies: dict[str, int] = {}  # for `simulate`: battles fought, bases built and the like
    menace: Menace | None = None
    ending: Ending | None = None
