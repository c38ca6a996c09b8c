"""A view with its forecasts, whole or where an order has touched it."""

from collections.abc import Iterator

from msgspec.structs import replace

from lurkers.rules.forecasts.planets import forecast_planets
from lurkers.rules.forecasts.ships import forecast_ships
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.domain import Domain
from lurkers.rules.model.orders import EmpireOrder, Order
from lurkers.rules.model.view import View
from portal.kit.simultaneous import Change

_WRITTEN_BY_ORDERS = ("trusts", "rally", "outbox", "marks")


def displayed(content: LurkersContent, view: View) -> View:
    return replace(
        view,
        planet_forecasts=forecast_planets(content, view, list(view.planets)),
        ship_forecasts=forecast_ships(content, view, list(view.ships)),
    )


def changes(view: View, domain: Domain, order: Order) -> Iterator[Change]:
    planets, ships = domain.touched_planets, domain.touched_ships
    if isinstance(order, EmpireOrder):
        yield from (Change(("empire", name), getattr(domain.empire, name)) for name in _WRITTEN_BY_ORDERS)
    # One ship's forecast may rest on another's, which it tows, or on the planet below.
    places = {(each.x, each.y) for each in planets.values()} | {(each.x, each.y) for each in ships.values()}
    nearby = [each.id for each in view.ships.values() if (each.x, each.y) in places or each.target in ships]
    parts = {
        "planets": planets.items(),
        "ships": ships.items(),
        "planet_forecasts": forecast_planets(domain.content, view, list(planets)).items(),
        "ship_forecasts": forecast_ships(domain.content, view, nearby).items(),
    }
    yield from (Change((part, number), value) for part, items in parts.items() for number, value in items)
