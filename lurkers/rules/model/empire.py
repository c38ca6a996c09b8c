from msgspec import Struct

from lurkers.rules.model.knowledge import FieldSighting, Letter, Mark, PlanetSighting, Report, ShipSighting
from lurkers.rules.model.space import Point


class Empire(Struct, kw_only=True):
    """All of this is known to its own player, and to nobody else."""

    race: str  # also its seat, and the `owner` of what it holds
    number: int  # from 1; friendly codes write 10 and 11 as a and b
    homeworld: int | None = None
    fell_in: int | None = None  # the turn in which it lost its last planet and ship

    trusts: list[str] = []  # two that trust each other are allies
    trusted_by: list[str] = []  # as of the last host
    rally: Point | None = None  # where it asks the others to meet
    outbox: list[Letter] = []
    letters: list[Letter] = []  # the latest, sent and received
    marks: list[Mark] = []

    reports: list[Report] = []  # of the last host
    planets_seen: dict[int, PlanetSighting] = {}
    ships_seen: dict[int, ShipSighting] = {}
    fields_seen: dict[int, FieldSighting] = {}

    @property
    def digit(self) -> str:
        return f"{self.number:x}"

    def set_trust(self, race: str, trusts: bool) -> None:
        self.trusts = sorted({*self.trusts, race} if trusts else set(self.trusts) - {race})


class Score(Struct, frozen=True):
    """Public."""

    planets: int
    bases: int
    freighters: int
    warships: int
    points: int
