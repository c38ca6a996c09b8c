"""Goods as a planner counts them: only those of which there are some."""

from typing import TypeAlias

from lurkers.rules.model.goods import METALS, Good, Goods

Amounts: TypeAlias = dict[Good, int]

_GOODS = (Good.CLANS, Good.SUPPLIES, Good.MONEY, *METALS, Good.FUEL)  # in the order of loading
_OUTSIDE_THE_HOLD = (Good.MONEY, Good.FUEL)


def excess(stock: Goods, over: Goods) -> Amounts:
    return {good: more for good in _GOODS if (more := getattr(stock, good) - getattr(over, good)) > 0}


def goods_of(amounts: Amounts) -> Goods:
    return Goods(*(amounts.get(good, 0) for good in Good))


def bulk(cargo: Amounts) -> int:
    return sum(cargo.values()) - cargo.get(Good.MONEY, 0) - cargo.get(Good.FUEL, 0)


def fitted(wanted: Amounts, pool: Amounts, room: int) -> Amounts:
    """As much of what is wanted as there is, cut down evenly to fit the room."""
    cargo = {good: some for good in pool if good in wanted and (some := min(wanted[good], pool[good])) > 0}
    if (total := bulk(cargo)) <= room:
        return cargo
    return {good: some if good in _OUTSIDE_THE_HOLD else some * room // total for good, some in cargo.items()}
