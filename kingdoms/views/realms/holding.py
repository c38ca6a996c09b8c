"""The figures that screens show of an estate: the lord's own, or an Agent's as last reported."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kingdoms.rules.content import Content, Slot
from kingdoms.rules.estate import MOST_PRODUCTION, Estate, Objective
from kingdoms.rules.realms import army, battle, forecast, land, morale, statements, troops
from kingdoms.rules.settings import Settings

NIGHTS_FORECAST = 7


class Post(NamedTuple):
    objective: Objective
    percent: int
    soldiers: int
    strength: int


@dataclass
class Holding:
    estate: Estate
    settings: Settings
    content: Content

    @property
    def might(self) -> int:
        return troops.might(self.estate.troop, self.content)

    @property
    def mood(self) -> str:
        return morale.mood(self.estate.troop.morale)

    @property
    def is_keen(self) -> bool:
        return self.estate.troop.morale in morale.BEST

    @property
    def free_beds(self) -> int:
        return max(0, army.free_beds(self.estate))

    @property
    def empty_barracks(self) -> int:
        return self.free_beds // army.BEDS

    @property
    def afield(self) -> int:
        return army.afield(self.estate)

    @property
    def weapons(self) -> str:
        return statements.kit_in_words(self.estate.troop, Slot.WEAPON, self.content)

    @property
    def armour(self) -> str:
        return statements.kit_in_words(self.estate.troop, Slot.BODY, self.content)

    @property
    def posts(self) -> list[Post]:
        estate = self.estate
        return [
            Post(
                each,
                estate.deployment.at(each),
                battle.posted_at(estate, each),
                battle.defence_at(estate, each, self.content),
            )
            for each in Objective
        ]

    @property
    def reserve(self) -> int:
        return self.estate.troop.soldiers - sum(post.soldiers for post in self.posts)

    @property
    def next_point(self) -> int | None:
        """The price of one more point of destination production."""
        can_rise = self.estate.land and self.estate.destination < MOST_PRODUCTION
        return land.investment_price(self.estate, 1, self.settings) if can_rise else None

    @cached_property
    def nights(self) -> list[forecast.Night]:
        return forecast.nights_ahead(self.estate, self.settings, NIGHTS_FORECAST)

    @property
    def tonight(self) -> forecast.Night:
        return self.nights[0]
