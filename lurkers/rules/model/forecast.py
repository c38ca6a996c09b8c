"""What a screen is told about the coming turn."""

from msgspec import Struct

from lurkers.rules.model.goods import Goods
from lurkers.rules.model.space import Point


class Outlook(Struct, kw_only=True):
    """For colonists or natives, after the governor has acted."""

    tax: int
    safe_tax: int
    income: int
    happiness: int
    clans: int
    ceiling: int


class Offer(Struct, kw_only=True):
    """Something that `Buy` takes."""

    price: Goods  # of the next one
    have: int
    limit: int
    most: int  # that can be bought now
    returnable: int


class PlanetForecast(Struct, kw_only=True):
    colonists: Outlook
    natives: Outlook | None
    produce: Goods  # mined, made and taxed
    offers: dict[str, Offer]  # by `Item`; only those that this planet has
    warnings: list[str]
    is_idle: bool  # it could use an order


class Leg(Struct, kw_only=True):
    to: Point
    distance: int
    arrives: int | None  # the turn; None if never
    fuel: int  # burnt by then, in all


class ShipForecast(Struct, kw_only=True):
    orbit: int | None  # the planet's id
    mass: int
    room: int  # left in the holds
    reach: int  # in a turn, at its warp
    top_warp: int  # that its damage allows
    best_warp: int  # the fastest that its engines run cheaply
    next: Point  # where it will be
    legs: list[Leg]
    mine_odds: int  # the percentage chance of a hit this turn, from the fields that are known
    field_radius: int | None  # of the field that it will lay
    missions: list[str]  # that it may be given
    warnings: list[str]
    is_idle: bool
