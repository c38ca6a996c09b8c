"""The abilities that content may give to defenders and enemies. The seed files say what the fields mean."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from castle_td.rules.measures import Count, Percent, Positive, Reach, Speed, Ticks


class Trick(Struct, frozen=True, tag_field="does", forbid_unknown_fields=True):
    pass


class Poisons(Trick, frozen=True, tag="poisons"):
    lasts: Ticks


class Chills(Trick, frozen=True, tag="chills"):
    lasts: Ticks
    slows: Annotated[int, Meta(ge=1, le=90)]


class Snares(Trick, frozen=True, tag="snares"):
    lasts: Ticks


class Nets(Trick, frozen=True, tag="nets"):
    per_level: Count
    lasts: Ticks
    boss_lasts: Ticks
    boss_resists: Ticks


class Quakes(Trick, frozen=True, tag="quakes"):
    range: Reach
    strength: Positive
    lasts: Ticks


class Blocks(Trick, frozen=True, tag="blocks"):
    pass


class Explodes(Trick, frozen=True, tag="explodes"):
    pass


DefenderTrick: TypeAlias = Poisons | Chills | Snares | Nets | Quakes | Blocks | Explodes


class Shoots(Trick, frozen=True, tag="shoots"):
    range: Reach
    damage: Positive
    every: Ticks
    beyond: Percent = 0


class Heals(Trick, frozen=True, tag="heals"):
    range: Reach
    percent: Percent
    every: Ticks


class Raises(Trick, frozen=True, tag="raises"):
    kinds: Annotated[tuple[str, ...], Meta(min_length=1)]
    every: Ticks
    most: Annotated[int, Meta(ge=1, le=20)]


class Rages(Trick, frozen=True, tag="rages"):
    below: Percent
    speed: Speed


class Leaps(Trick, frozen=True, tag="leaps"):
    lasts: Ticks


class Blasts(Trick, frozen=True, tag="blasts"):
    range: Reach
    radius: Reach
    every: Ticks


class Riddles(Trick, frozen=True, tag="riddles"):
    every: Ticks
    parts: Count


EnemyTrick: TypeAlias = Shoots | Heals | Raises | Rages | Leaps | Blasts | Riddles


class Drags(Trick, frozen=True, tag="drags"):
    count: Count
    range: Reach


class Splits(Trick, frozen=True, tag="splits"):
    kind: str
    count: Annotated[int, Meta(ge=1, le=6)]


LastAct: TypeAlias = Drags | Splits
