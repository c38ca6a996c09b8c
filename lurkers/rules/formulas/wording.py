"""Amounts and lists, as reports and refusals put them."""

from collections.abc import Sequence

from lurkers.rules.model.goods import Good, Goods
from portal.kit.text import counted

_UNITS = {
    Good.MONEY: ("MC", "MC"),
    Good.SUPPLIES: ("supply", "supplies"),
    Good.CLANS: ("clan", "clans"),
    Good.FUEL: ("kt of fuel", "kt of fuel"),
    Good.TRI: ("kt of Tri", "kt of Tri"),
    Good.DUR: ("kt of Dur", "kt of Dur"),
    Good.MOL: ("kt of Mol", "kt of Mol"),
}


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))


def in_words(goods: Goods) -> str:
    """As in "900 MC, 1 supply and 40 kt of Tri"."""
    return listed([counted(goods[good], *unit) for good, unit in _UNITS.items() if goods[good] > 0])
