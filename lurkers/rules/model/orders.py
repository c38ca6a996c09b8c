"""What an empire can order. Each changes only what is its own, at once, and rolls no dice."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from lurkers.rules.model.goods import MOST, Good
from lurkers.rules.model.planet import Duty, Governor
from lurkers.rules.model.ship import Design, Mission, Stop
from lurkers.rules.model.space import Point
from portal.kit.engine import Action

MOST_WAYPOINTS = 20
Signed = Annotated[int, Meta(ge=-MOST, le=MOST)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Item(StrEnum):
    MINES = "mines"
    FACTORIES = "factories"
    POSTS = "posts"
    MONEY = "money"  # for supplies
    BASE = "base"
    DEFENCE = "defence"
    FIGHTERS = "fighters"
    HULL_TECH = "hull-tech"
    ENGINE_TECH = "engine-tech"
    BEAM_TECH = "beam-tech"
    TUBE_TECH = "tube-tech"


# Planets and bases


class Buy(Action, frozen=True, tag="buy"):
    planet: int
    item: Item
    count: Signed  # below zero, hands back what was bought this turn


class StockTorpedoes(Action, frozen=True, tag="stock-torpedoes"):
    planet: int
    kind: Annotated[int, Meta(ge=1, le=10)]
    count: Signed


class SetTax(Action, frozen=True, tag="tax"):
    """It takes the rates out of the governor's hands."""

    planet: int
    colonists: Percent | None = None
    natives: Percent | None = None


class Govern(Action, frozen=True, tag="govern"):
    planet: int
    governor: Governor


class SetPlanetCode(Action, frozen=True, tag="planet-code"):
    planet: int
    code: str


class LayKeel(Action, frozen=True, tag="lay-keel"):
    """Pays for a ship, and for any tech that it needs. One already ordered there is refunded first."""

    planet: int
    design: Design | None


class SetDuty(Action, frozen=True, tag="duty"):
    planet: int
    duty: Duty


class Dock(Action, frozen=True, tag="dock"):
    planet: int
    ship: int | None
    recycles: bool = False


# Ships


class SetCourse(Action, frozen=True, tag="course"):
    """New waypoints end a route or an interception."""

    ship: int
    waypoints: Annotated[tuple[Point, ...], Meta(max_length=MOST_WAYPOINTS)] | None = None  # None keeps them
    warp: Annotated[int, Meta(ge=0, le=9)] | None = None  # None keeps it, or from 0 takes the best


class SetRoute(Action, frozen=True, tag="route"):
    ship: int
    stops: Annotated[tuple[Stop, ...], Meta(max_length=MOST_WAYPOINTS)]  # none cancels it


class SetMission(Action, frozen=True, tag="mission"):
    ship: int
    mission: Mission
    target: int | None = None


class SetEnemy(Action, frozen=True, tag="enemy"):
    ship: int
    enemy: str | None


class SetShipCode(Action, frozen=True, tag="ship-code"):
    ship: int
    code: str


class Rename(Action, frozen=True, tag="rename"):
    is_speech = True

    ship: int
    name: str


class Transfer(Action, frozen=True, tag="transfer"):
    """With the planet that it orbits, or another ship. What goes to others waits for the host."""

    ship: int
    goods: dict[Good, Signed]  # coming aboard; below zero, leaving
    other: int | None = None
    ammo: Signed = 0  # only between two ships
    as_much_as_fits: bool = False  # rather than refusing


class Arm(Action, frozen=True, tag="arm"):
    """Torpedoes or fighters from the base, which buys what it lacks. Below zero, back to it."""

    ship: int
    count: Signed


# The empire


class Trust(Action, frozen=True, tag="trust"):
    empire: str
    trusts: bool


class Write(Action, frozen=True, tag="write"):
    is_speech = True

    to: Annotated[tuple[str, ...], Meta(min_length=1, max_length=11)]
    text: str


class Unsend(Action, frozen=True, tag="unsend"):
    letter: Annotated[int, Meta(ge=0)]  # its place in the outbox


class Annotate(Action, frozen=True, tag="annotate"):
    at: Point
    text: str  # blank rubs it out


class Rally(Action, frozen=True, tag="rally"):
    at: Point | None


PlanetOrder: TypeAlias = Buy | StockTorpedoes | SetTax | Govern | SetPlanetCode | LayKeel | SetDuty | Dock
ShipOrder: TypeAlias = SetCourse | SetRoute | SetMission | SetEnemy | SetShipCode | Rename | Transfer | Arm
EmpireOrder: TypeAlias = Trust | Write | Unsend | Annotate | Rally
Order: TypeAlias = PlanetOrder | ShipOrder | EmpireOrder
