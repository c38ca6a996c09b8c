"""What a kind of defender can do at each level of its track."""

from msgspec import Struct

from castle_td.rules.entries import Kind
from castle_td.rules.tricks import Nets, Quakes


class Stats(Struct, frozen=True):
    life: int
    range: int  # in king's moves
    damage: int  # of a middling hit, before the difficulty and the enemy are reckoned with
    charges: int  # nets or earthquakes in a wave


def stats_at(kind: Kind, level: int) -> Stats:
    gained = max(0, level - kind.level)
    return Stats(
        life=_grown(kind.life, kind.sturdier, gained),
        range=kind.range + sum(level >= each for each in kind.farther_at),
        damage=_grown(kind.attack.damage, kind.stronger, gained) if kind.attack else 0,
        charges=_charges(kind, max(level, kind.level)),
    )


def _grown(base: int, percent: int, levels: int) -> int:
    return int(base * (100 + percent) ** levels // 100**levels)


def _charges(kind: Kind, level: int) -> int:
    if isinstance(kind.trick, Nets):
        return kind.trick.per_level * level
    return 1 if isinstance(kind.trick, Quakes) else 0
