"""What a bot reads off its view."""

from functools import cached_property

from castle_td.rules.campaign import Campaign
from castle_td.rules.content import CastleContent
from castle_td.rules.entries import Breed, Harm, Riddle
from castle_td.rules.measures import Square
from castle_td.rules.tricks import Explodes, Riddles
from castle_td.rules.view import DefenderView, EnemyView, View


class Survey:
    def __init__(self, content: CastleContent, view: View) -> None:
        self.content, self.view = content, view
        self.seat = view.seat or next(iter(view.players))
        self.me = view.players[self.seat]
        self.campaign = Campaign(content, view.options)
        self.terrain = self.campaign.terrain
        self._heats: dict[str | None, list[int]] = {}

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

    def can_afford(self, kind: str) -> bool:
        offer = self.me.shop.defenders[kind]
        return offer.price <= self.me.gold and not offer.locked and self.me.stock.get(kind) != 0

    def can_build(self, kind: str) -> bool:
        return self.can_afford(kind) and self.me.shop.defenders[kind].upkeep <= self.spare_upkeep

    def can_upgrade(self, track: str) -> bool:
        price = self.me.shop.tracks[track].price
        return price is not None and price <= self.me.gold

    def steps_from(self, kind: str, square: Square, reach: int) -> tuple[int, ...]:
        return self.terrain.steps_near(square, reach, self.content.defenders[kind].blind)

    def steps_of(self, defender: DefenderView) -> tuple[int, ...]:
        reach = self.view.players[defender.seat].shop.defenders[defender.kind].range
        return self.steps_from(defender.kind, defender.square, reach)

    def damage(self, seat: str, slug: str) -> int:
        kind = self.content.defenders[slug]
        stats = self.content.stats[slug][self.view.players[seat].shop.tracks[kind.track].level]
        return self.campaign.dealt(stats.damage, kind.attack.harm) if kind.attack else 0

    @cached_property
    def riddle(self) -> Riddle | None:
        """It knows the riddles, as anybody does who has met them before."""
        return next((each for each in self.content.riddles.values() if each.text == self.view.riddle), None)

    def share(self, enemy: EnemyView, kind: str) -> int:
        if self.riddle and isinstance(self.content.enemies[enemy.kind].trick, Riddles):
            return self.riddle.takes if kind == self.riddle.answer else 0
        return self.content.shares[enemy.kind].get(kind, 0)

    @cached_property
    def explosives(self) -> dict[str, Harm]:
        kinds = self.content.defenders.items()
        return {slug: it.attack.harm for slug, it in kinds if it.attack and isinstance(it.trick, Explodes)}

    def explosive_for(self, breed: Breed) -> str | None:
        """The kind to drop before it, if it is a boss with that weakness."""
        feared = (slug for slug, harm in self.explosives.items() if breed.share(harm) > 100)
        return next(feared, None) if breed.boss else None

    def heat(self, enemy: EnemyView | None = None) -> list[int]:
        """The fire that can be brought to bear on each square of the road, against that enemy or any."""
        breed = enemy.kind if enemy else None
        if breed not in self._heats:
            self._heats[breed] = self._heat(enemy)
        return self._heats[breed]

    def _heat(self, enemy: EnemyView | None) -> list[int]:
        heat = [0] * len(self.terrain.road)
        for each in self.view.defenders:
            kind = self.content.defenders[each.kind]
            if kind.attack and not kind.on_road:
                share = self.share(enemy, each.kind) if enemy else 100
                fire = self.damage(each.seat, each.kind) * share // kind.attack.reload
                for step in self.steps_of(each):
                    heat[step] += fire
        return heat
