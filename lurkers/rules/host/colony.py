"""A turn in the life of one colony. It rolls no dice, so a forecast runs it too, on a copy."""

from collections.abc import Collection
from dataclasses import dataclass, field

from lurkers.rules.formulas import happiness, taxes
from lurkers.rules.formulas.growth import colonists_next, natives_next
from lurkers.rules.formulas.mining import mined, supplies_made
from lurkers.rules.formulas.structures import STRUCTURES, limit_of, standing, wreck
from lurkers.rules.model.entries import Trait
from lurkers.rules.model.goods import Goods
from lurkers.rules.model.orders import Item
from lurkers.rules.model.planet import Natives, Planet, Species

_COLONIST_RIOT = (10, 8)  # the mines and factories that it wrecks
_NATIVE_RIOT = (5, 3)


@dataclass
class Season:
    """What came of the turn. Those who died are counted in clans."""

    produce: Goods = field(default_factory=Goods)
    colonist_income: int = 0
    native_income: int = 0
    has_tax_lapsed: bool = False
    perished: int = 0  # of the climate
    decayed: int = 0
    rioters: list[str] = field(default_factory=list)
    mines_wrecked: int = 0
    factories_wrecked: int = 0
    is_civil_war: bool = False
    eaten: int = 0


def pass_season(planet: Planet, traits: Collection[Trait]) -> Season:
    season = Season()
    _work(planet, traits, season)
    _sway(planet, traits, season)
    _collect(planet, traits, season)
    _grow(planet, traits, season)
    season.decayed = decay(planet)
    _riot(planet, season)
    if planet.natives:
        _mingle(planet, planet.natives, traits, season)
    return season


def decay(planet: Planet) -> int:
    """Of structures that there are too few clans to keep."""
    return sum(
        wreck(planet, item, 1) for item in STRUCTURES if standing(planet, item) > limit_of(planet, item)
    )


def _work(planet: Planet, traits: Collection[Trait], season: Season) -> None:
    season.produce = mined(planet, traits)
    planet.ground -= season.produce
    season.produce.supplies = supplies_made(planet)
    planet.goods += season.produce


def _sway(planet: Planet, traits: Collection[Trait], season: Season) -> None:
    natives, buildings = planet.natives, planet.mines + planet.factories
    for people in (planet, natives):
        if people and people.tax and people.happiness < happiness.TAX_LAPSES_BELOW:
            people.tax, season.has_tax_lapsed = 0, True
    change = happiness.colonist_change(planet.goods.clans, planet.tax, buildings, planet.temp, traits)
    planet.happiness = happiness.bounded(planet.happiness + change)
    if natives:
        change = happiness.native_change(natives, natives.tax, buildings)
        natives.happiness = happiness.bounded(natives.happiness + change)


def _collect(planet: Planet, traits: Collection[Trait], season: Season) -> None:
    natives, clans, factor = planet.natives, planet.goods.clans, taxes.tax_factor(traits)
    if natives and natives.happiness >= happiness.PAYS_FROM:
        season.native_income = taxes.native_tax(natives, natives.tax, clans, factor)
    if planet.happiness >= happiness.PAYS_FROM:
        due = taxes.colonist_tax(clans, planet.tax, factor)
        season.colonist_income = min(due, taxes.MOST_INCOME - season.native_income)
    season.produce.money = season.colonist_income + season.native_income
    planet.goods.money += season.produce.money


def _grow(planet: Planet, traits: Collection[Trait], season: Season) -> None:
    clans = planet.goods.clans
    planet.goods.clans = colonists_next(clans, planet.temp, planet.tax, planet.happiness, traits)
    season.perished = max(0, clans - planet.goods.clans)
    if planet.natives:
        planet.natives.clans = natives_next(planet.natives, planet.temp)


def _riot(planet: Planet, season: Season) -> None:
    natives = planet.natives
    peoples = (("colonists", planet, _COLONIST_RIOT), ("natives", natives, _NATIVE_RIOT))
    for name, people, (mines, factories) in peoples:
        if people and people.happiness < happiness.RIOTS_BELOW:
            season.rioters.append(name)
            season.mines_wrecked += wreck(planet, Item.MINES, mines)
            season.factories_wrecked += wreck(planet, Item.FACTORIES, factories)
            season.is_civil_war |= people.happiness < happiness.FIGHTS_BELOW
    if season.is_civil_war:
        planet.goods.clans = happiness.civil_war_survivors(planet.goods.clans)
        if natives:
            natives.clans = happiness.civil_war_survivors(natives.clans)


def _mingle(planet: Planet, natives: Natives, traits: Collection[Trait], season: Season) -> None:
    """One people may eat the other, or absorb it."""
    if natives.clans:
        season.eaten = min(planet.goods.clans, happiness.appetite(natives))
        planet.goods.clans -= season.eaten
    if Trait.ASSIMILATOR in traits and natives.species is not Species.AMORPHOUS:
        converts = min(planet.goods.clans, natives.clans)
        planet.goods.clans += converts
        natives.clans -= converts
    if not natives.clans:
        planet.natives = None
