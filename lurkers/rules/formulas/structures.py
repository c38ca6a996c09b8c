"""Mines, factories and defence posts."""

from typing import NamedTuple

from lurkers.rules.formulas.rounding import rounded_root
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import Item
from lurkers.rules.model.planet import Planet


class Structure(NamedTuple):
    money: int  # it also takes one supply
    threshold: int  # up to here, each clan can keep one

    @property
    def price(self) -> Goods:
        return Goods(money=self.money, supplies=1)


# In the order in which a governor builds them. Each item's value names its field in a planet and a governor.
STRUCTURES = {
    Item.FACTORIES: Structure(money=3, threshold=100),
    Item.MINES: Structure(money=4, threshold=200),
    Item.POSTS: Structure(money=10, threshold=50),
}


def most_structures(clans: int, threshold: int) -> int:
    return clans if clans <= threshold else threshold + rounded_root(clans - threshold)


def standing(planet: Planet, item: Item) -> int:
    count: int = getattr(planet, item)
    return count


def limit_of(planet: Planet, item: Item) -> int:
    return most_structures(planet.goods.clans, STRUCTURES[item].threshold)


def most_to_build(planet: Planet, item: Item) -> int:
    """Supplies may be sold for the money."""
    goods = planet.goods
    affordable = min(goods.supplies, (goods.money + goods.supplies) // (STRUCTURES[item].money + 1))
    return max(0, min(affordable, limit_of(planet, item) - standing(planet, item)))


def build(planet: Planet, item: Item, count: int) -> int:
    """Returns how many supplies had to be sold."""
    goods, money = planet.goods, STRUCTURES[item].money * count
    sold = max(0, money - goods.money)
    goods.money += sold - money
    goods.supplies -= sold + count
    setattr(planet, item, standing(planet, item) + count)
    return sold


def wreck(planet: Planet, item: Item, count: int) -> int:
    """Returns how many there were to lose."""
    lost = min(count, standing(planet, item))
    setattr(planet, item, standing(planet, item) - lost)
    return lost
