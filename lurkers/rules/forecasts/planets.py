"""A planet's coming turn, found by running the host's own steps on a copy. Ships are left out of account."""

from collections.abc import Collection

from lurkers.rules.forecasts.planet_advice import is_idle, warnings_for, weaknesses
from lurkers.rules.formulas.growth import colonist_capacity, native_ceiling
from lurkers.rules.formulas.taxes import safe_colonist_tax, safe_native_tax
from lurkers.rules.host.colony import Season, pass_season
from lurkers.rules.host.governors import govern_planet
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.entries import Trait
from lurkers.rules.model.forecast import Outlook, PlanetForecast
from lurkers.rules.model.planet import Natives, Planet
from lurkers.rules.model.view import View
from lurkers.rules.orders.offers import items_at, offer_of


def forecast_planets(content: LurkersContent, view: View, ids: list[int]) -> dict[int, PlanetForecast]:
    return {number: _forecast(content, view, view.planets[number]) for number in ids}


def _forecast(content: LurkersContent, view: View, planet: Planet) -> PlanetForecast:
    assert planet.owner
    traits, governed = content.races[planet.owner].traits, planet.copy()
    govern_planet(governed, traits)
    after = governed.copy()
    natives = after.natives  # which the planet lets go of, if none are left
    season = pass_season(after, traits) if after.goods.clans else Season()
    return PlanetForecast(
        colonists=_colonists(governed, after, season, traits),
        natives=_natives(governed, natives, season, traits) if natives else None,
        produce=season.produce,
        offers={str(item): offer_of(content, planet, item) for item in items_at(planet)},
        warnings=[*warnings_for(view, governed, after, season), *weaknesses(content, view, planet)],
        is_idle=is_idle(content, view, planet),
    )


def _colonists(governed: Planet, after: Planet, season: Season, traits: Collection[Trait]) -> Outlook:
    return Outlook(
        tax=after.tax,
        safe_tax=safe_colonist_tax(governed, traits),
        income=season.colonist_income,
        happiness=after.happiness,
        clans=after.goods.clans,
        ceiling=colonist_capacity(after.temp, traits),
    )


def _natives(governed: Planet, after: Natives, season: Season, traits: Collection[Trait]) -> Outlook:
    assert governed.natives
    return Outlook(
        tax=after.tax,
        safe_tax=safe_native_tax(governed, governed.natives, traits),
        income=season.native_income,
        happiness=after.happiness,
        clans=after.clans,
        ceiling=native_ceiling(after.species, governed.temp),
    )
