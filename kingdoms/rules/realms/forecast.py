"""The coming nights' food and morale, if nothing is changed and nothing arrives."""

from copy import deepcopy
from typing import NamedTuple

from msgspec.structs import replace

from kingdoms.rules.estate import Estate
from kingdoms.rules.realms import food, land, morale
from kingdoms.rules.settings import Settings


class Night(NamedTuple):
    production: int
    supper: food.Supper

    @property
    def shipped(self) -> int:
        return sum(self.supper.shipped.values())

    @property
    def is_short(self) -> bool:
        return self.supper.eaten < self.supper.wanted

    @property
    def mood(self) -> str:
        return morale.mood(self.supper.morale)

    @property
    def efficiency(self) -> int:
        return morale.efficiency(self.supper.morale)


def nights_ahead(estate: Estate, settings: Settings, count: int) -> list[Night]:
    estate, nights = deepcopy(estate), []
    for _ in range(count):
        nights.append(night := Night(estate.production, food.tonight(estate)))
        estate.arrears["food"] = max(0, estate.arrears.get("food", 0) - estate.food - night.supper.harvest)
        estate.food, estate.troop = night.supper.left, replace(estate.troop, morale=night.supper.morale)
        land.age(estate, settings)
    return nights
