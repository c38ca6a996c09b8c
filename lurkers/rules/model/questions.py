"""What a screen may ask. A question brings all its own figures, so its answer can give nothing away."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from lurkers.rules.model.entries import Level
from lurkers.rules.model.fight import Unit
from lurkers.rules.model.ship import Design


class ShipPlan(Struct, frozen=True, tag_field="kind", tag="ship", forbid_unknown_fields=True):
    race: str
    design: Design
    ammo: Annotated[int, Meta(ge=0, le=10_000)] = 0
    damage: Annotated[int, Meta(ge=0, le=100)] = 0
    crew: Annotated[int, Meta(ge=1, le=10_000)] | None = None  # None for a full crew


class BasePlan(Struct, frozen=True, forbid_unknown_fields=True):
    defence: Annotated[int, Meta(ge=0, le=200)] = 0
    fighters: Annotated[int, Meta(ge=0, le=60)] = 0
    beam_tech: Level = 1


class PlanetPlan(Struct, frozen=True, tag_field="kind", tag="planet", forbid_unknown_fields=True):
    race: str
    posts: Annotated[int, Meta(ge=0, le=10_000)] = 0
    base: BasePlan | None = None


class Replay(Struct, frozen=True, tag_field="ask", tag="replay", forbid_unknown_fields=True):
    """Every tick of a battle from a report, or from the simulator."""

    left: Unit
    right: Unit
    seed: Annotated[int, Meta(ge=1, le=110)]


class Simulate(Struct, frozen=True, tag_field="ask", tag="simulate", forbid_unknown_fields=True):
    """The odds of a battle."""

    left: ShipPlan
    right: ShipPlan | PlanetPlan


Question: TypeAlias = Replay | Simulate
