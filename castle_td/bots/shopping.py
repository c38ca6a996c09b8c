"""What the careful bot buys between waves: whatever eases its forecast most for the gold."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from castle_td.bots.forecast import Army, Forecast
from castle_td.bots.siting import Sites
from castle_td.bots.survey import Survey
from castle_td.rules.actions import Build, CastleAction, Go, Sell, Upgrade
from castle_td.rules.tricks import Riddles
from castle_td.rules.view import DefenderView
from portal.kit.dice import Dice

SAFE = 0.5  # a strain under which it dares to save for something better
PATIENCE = 3  # how many rewards it will save up
FANCY = 25  # percent by which it may misjudge a bargain, either way
RENT = 4  # gold, for each wave so far, that it reckons a point of upkeep to be worth
SQUAD = 3  # how many of a kind it imagines having, when it weighs unlocking them
LEANING = 1.5  # how much it favours its own tracks, in company
WORTHWHILE = 0.003  # the least part of its worry that a purchase must lift
RIDDLE_PURSE = 1200  # kept for building the answers


class Bargain(NamedTuple):
    actions: list[CastleAction]
    price: int  # of those actions
    cost: int  # of all that they are a step towards
    army: Army  # after all that
    track: str


def go_shopping(survey: Survey, dice: Dice) -> list[CastleAction]:
    if fuse := _upgrade_for_explosives(survey):
        return [fuse]
    shopper = Shopper(survey)
    gold = max(0, survey.me.gold - _reserve(survey))
    hoped = gold + survey.view.wave.reward * PATIENCE if shopper.is_safe else gold
    bargains = [(shopper.appeal(each), each) for each in shopper.bargains() if each.price <= hoped]
    judged = [(appeal * dice.between(100 - FANCY, 100 + FANCY), each) for appeal, each in bargains if appeal]
    best = max(judged, key=lambda pair: pair[0], default=None)
    return best[1].actions if best and best[1].price <= gold else [Go()]


def _upgrade_for_explosives(survey: Survey) -> Upgrade | None:
    for troop in survey.view.wave.troops:
        if slug := survey.explosive_for(survey.content.enemies[troop.kind]):
            track = survey.content.defenders[slug].track
            if survey.me.shop.defenders[slug].locked and survey.can_upgrade(track):
                return Upgrade(track)
    return None


def _reserve(survey: Survey) -> int:
    """Gold that is better spent once the wave is under way."""
    reserve = 0
    for troop in survey.view.wave.troops:
        breed = survey.content.enemies[troop.kind]
        if isinstance(breed.trick, Riddles):
            reserve += RIDDLE_PURSE
        elif slug := survey.explosive_for(breed):
            blast = survey.damage(survey.seat, slug) * survey.content.shares[troop.kind][slug] // 100
            reserve += troop.life // max(1, blast) * survey.content.defenders[slug].price // 2
    return reserve // len(survey.view.players)


class Shopper:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.seat, self.shop = survey, survey.seat, survey.me.shop
        self.forecast, self.sites = Forecast(survey), Sites(survey)
        self.army = self.forecast.army()
        self.worry = self.forecast.worry(self.army)
        self.is_safe = self.forecast.present_strain(self.army) < SAFE
        self.rent = RENT * survey.view.wave.number

    def appeal(self, bargain: Bargain) -> float:
        relief = self.worry - self.forecast.worry(bargain.army)
        if relief <= self.worry * WORTHWHILE:
            return 0
        seats, tracks = list(self.survey.view.players), list(self.shop.tracks)
        is_mine = tracks.index(bargain.track) % len(seats) == seats.index(self.seat)
        return relief / max(1, bargain.cost) * (LEANING if is_mine else 1)

    def bargains(self) -> Iterator[Bargain]:
        for track, study in self.shop.tracks.items():
            if study.price is not None:
                trained = self.army.trained(self.seat, track, study.level + 1)
                yield Bargain([Upgrade(track)], study.price, study.price, trained, track)
        for kind, offer in self.shop.defenders.items():
            if self.survey.me.stock.get(kind) != 0:
                yield from self._unlocking(kind) if offer.locked else self._recruiting(kind)

    def _recruiting(self, slug: str) -> Iterator[Bargain]:
        offer, track = self.shop.defenders[slug], self.survey.content.defenders[slug].track
        square, room = self.sites.best(slug, offer.range), self._make_room(offer.upkeep, slug)
        if square and room:
            sold, army = room
            army = army.plus(self.seat, slug, len(self.survey.steps_from(slug, square, offer.range)))
            price = offer.price - sum(each.worth for each in sold)
            cost = offer.price + self.rent * offer.upkeep
            yield Bargain([*(Sell(each.id) for each in sold), Build(slug, square)], price, cost, army, track)

    def _unlocking(self, slug: str) -> Iterator[Bargain]:
        kind, offer = self.survey.content.defenders[slug], self.shop.defenders[slug]
        track, level = self.survey.content.tracks[kind.track], self.shop.tracks[kind.track].level
        fees = track.prices[level - track.start : kind.level - track.start]
        square = self.sites.best(slug, offer.range)
        for count in (1, SQUAD):
            if square and (room := self._make_room(offer.upkeep * count, slug)):
                cover = len(self.survey.steps_from(slug, square, offer.range))
                army = room[1].trained(self.seat, kind.track, kind.level).plus(self.seat, slug, cover, count)
                cost = sum(fees) + count * (offer.price + self.rent * offer.upkeep)
                yield Bargain([Upgrade(kind.track)], fees[0], cost, army, kind.track)

    def _make_room(self, upkeep: int, newcomer: str) -> tuple[list[DefenderView], Army] | None:
        """Whom to sell for that much upkeep, and the army without them."""
        sold, army, spare = [], self.army, self.survey.spare_upkeep
        if spare >= upkeep:
            return [], army
        for each in self._least_missed:
            if each.kind != newcomer:
                sold.append(each)
                army, spare = self._without(army, each), spare + self.shop.defenders[each.kind].upkeep
                if spare >= upkeep:
                    return sold, army
        return None

    @cached_property
    def _least_missed(self) -> list[DefenderView]:
        kept = [each for each in self.survey.mine if self.shop.defenders[each.kind].upkeep]
        kept.sort(key=lambda each: len(self.survey.steps_of(each)))
        worst_placed = {each.kind: each for each in reversed(kept)}
        missed = {kind: self._loss(each) for kind, each in worst_placed.items()}
        return sorted(kept, key=lambda each: missed[each.kind])

    def _loss(self, defender: DefenderView) -> float:
        worry = self.forecast.worry(self._without(self.army, defender))
        return (worry - self.worry) / self.shop.defenders[defender.kind].upkeep

    def _without(self, army: Army, defender: DefenderView) -> Army:
        return army.plus(self.seat, defender.kind, len(self.survey.steps_of(defender)), -1)
