"""All that decides a battle, and what comes of it."""

from enum import IntEnum, StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from lurkers.rules.model.ship import Kind

Count = Annotated[int, Meta(ge=0, le=100_000)]


class Unit(Struct, frozen=True, kw_only=True):
    """A ship or planet as it enters the fight."""

    planet: bool = False
    mass: Count
    shield: Count = 100
    damage: Count = 0
    crew: Count = 0
    beam_type: Kind = 0
    beams: Annotated[int, Meta(ge=0, le=20)] = 0
    torp_type: Kind = 0
    tubes: Annotated[int, Meta(ge=0, le=20)] = 0
    torps: Count = 0
    bays: Count = 0
    fighters: Count = 0
    damage_limit: Count = 100
    kill_factor: Count = 1

    def __post_init__(self) -> None:
        if self.beams and not self.beam_type:
            raise ValueError("Beams need a beam_type from 1 to 10")
        if self.tubes and self.torps and not self.torp_type:
            raise ValueError("Torpedoes need a torp_type from 1 to 10")


class Fate(StrEnum):
    LEFT_DESTROYED = "left_destroyed"
    LEFT_CAPTURED = "left_captured"
    RIGHT_DESTROYED = "right_destroyed"  # or a planet that fell
    RIGHT_CAPTURED = "right_captured"


class Condition(Struct, frozen=True):
    shield: int
    damage: int
    crew: int
    torps: int
    fighters: int


class Verdict(Struct, frozen=True):
    ticks: int
    result: tuple[Fate, ...]  # none if time ran out
    left: Condition
    right: Condition


class Weapon(IntEnum):
    BEAM = 0
    FLAK = 1  # a beam that downs a fighter
    TORPEDO = 2
    MISS = 3  # a torpedo that goes wide
    STRAFE = 4
    DOGFIGHT = 5


class Shot(Struct, frozen=True, array_like=True):
    tick: int
    by_right: bool
    weapon: Weapon
    mount: int  # which beam, tube or fighter slot fired
    # The fighter that was downed, or that strafed
    slot: int | None
    x: int | None


class Combatant(Struct, frozen=True):
    id: int
    name: str
    owner: str
    hull: str | None  # None for a planet
    unit: Unit
    has_base: bool = False


class Battle(Struct, frozen=True):
    seed: int
    left: Combatant
    right: Combatant
    result: tuple[Fate, ...]
