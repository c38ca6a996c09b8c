"""All that is stored of a game. A room is its number, a person a slug, and a spider `s` and a number."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from portal.kit import engine
from spiders.rules.content_faults import LONGEST_ID
from spiders.rules.entries import Kind

PEOPLE = "people"
SPIDERS = "spiders"

Id = Annotated[str, Meta(max_length=LONGEST_ID)]


class Options(engine.Options, frozen=True):
    castle: str = "keep"
    group: str = "court"
    level: int = 1


class Phase(StrEnum):
    PERSON_MOVE = "person-move"
    PERSON_ATTACK = "person-attack"
    SPIDER_GROW = "spider-grow"
    SPIDER_MOVE = "spider-move"
    SPIDER_ATTACK = "spider-attack"

    @property
    def seat(self) -> str:
        return PEOPLE if self in (Phase.PERSON_MOVE, Phase.PERSON_ATTACK) else SPIDERS

    @property
    def words(self) -> str:
        return self.replace("-", " ")


MOVE_PHASES = (Phase.PERSON_MOVE, Phase.SPIDER_MOVE)
ATTACK_PHASES = (Phase.PERSON_ATTACK, Phase.SPIDER_ATTACK)


class Person(Struct):
    room: int
    moves: int = 0  # left in this phase
    weapon: str | None = None


class Spider(Struct):
    kind: Kind
    room: int
    moves: int = 0


class Attack(Struct, frozen=True, forbid_unknown_fields=True):
    target: Id
    armed: bool = False  # with the weapon carried, rather than by hand


class State(Struct, kw_only=True):
    options: Options
    turn: int = 1
    phase: Phase = Phase.SPIDER_MOVE
    people: dict[str, Person] = {}  # the living
    spiders: dict[str, Spider] = {}
    fires: list[int] = []
    effects: dict[str, str] = {}  # by weapon; one that has not been used has none yet
    orders: dict[str, int] = {}  # where each creature with a standing order is bound
    attacks: dict[str, Attack] = {}  # by attacker; set, and not yet resolved
    spawned: int = 0  # spiders there have ever been
    attacks_made: int = 0
    last_death: int = 0  # the turn
