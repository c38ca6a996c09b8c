"""What a bot reads off its view."""

from functools import cached_property

from castle_td.rules.content import CastleContent
from castle_td.rules.measures import Square
from castle_td.rules.view import DefenderView, View


class Survey:
    def __init__(self, content: CastleContent, view: View) -> None:
        self.content, self.view = content, view
        self.seat = view.seat or next(iter(view.players))
        self.me = view.players[self.seat]
        self.difficulty = content.difficulty_named[view.options.difficulty]
        self.terrain = content.terrains[self.difficulty.map]

    @cached_property
    def mine(self) -> list[DefenderView]:
        return [each for each in self.view.defenders if each.seat == self.seat]

    @cached_property
    def taken(self) -> set[Square]:
        return {each.square for each in self.view.defenders} | set(self.view.blasted)

    @property
    def spare_upkeep(self) -> int:
        return self.me.most_upkeep - self.me.upkeep

    def vacant(self, kind: str) -> list[Square]:
        ground = self.terrain.road[1:] if self.content.defenders[kind].on_road else self.terrain.grass
        return [square for square in ground if square not in self.taken]

    def can_build(self, kind: str) -> bool:
        offer = self.me.shop.defenders[kind]
        within_means = offer.price <= self.me.gold and offer.upkeep <= self.spare_upkeep
        return within_means and not offer.locked and self.me.stock.get(kind) != 0

    def can_upgrade(self, track: str) -> bool:
        price = self.me.shop.tracks[track].price
        return price is not None and price <= self.me.gold
