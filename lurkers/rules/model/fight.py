"""All that decides a battle."""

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


class Combatant(Struct, frozen=True):
    id: int
    name: str
    owner: str
    hull: str | None  # None for a planet
    unit: Unit


class Battle(Struct, frozen=True):
    seed: int
    left: Combatant
    right: Combatant
    result: tuple[str, ...]  # left_destroyed, left_captured, right_destroyed, right_captured
