"""A ship's coming turn, from its owner's view alone."""

from math import ceil, prod

from lurkers.rules.forecasts.charts import Charts
from lurkers.rules.forecasts.ship_advice import is_idle, warnings_for
from lurkers.rules.forecasts.voyages import Voyage
from lurkers.rules.formulas import mines, travel
from lurkers.rules.formulas.outfit import mass_of
from lurkers.rules.formulas.stowage import room_for
from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.forecast import ShipForecast
from lurkers.rules.model.ship import Mission, Ship, radius_of
from lurkers.rules.model.view import View
from lurkers.rules.orders.missions import missions_for


def forecast_ships(content: LurkersContent, view: View, ids: list[int]) -> dict[int, ShipForecast]:
    if not view.empire:
        return {}
    charts = Charts(content, view, view.empire)
    return {number: _forecast(charts, view.ships[number]) for number in ids}


def _forecast(charts: Charts, ship: Ship) -> ShipForecast:
    content, voyage = charts.content, Voyage(charts, ship)
    race, hull = content.races[ship.owner], content.hulls[ship.design.hull]
    mine_odds = _mine_odds(charts, ship, voyage.first)
    return ShipForecast(
        orbit=charts.orbit(ship),
        mass=mass_of(content, ship),
        room=room_for(content, ship),
        reach=travel.reach_of(hull, travel.warp_of(content, ship)),
        top_warp=travel.top_warp(race.traits, ship.damage),
        best_warp=travel.best_warp(content.engine(ship.design.engine)),
        next=voyage.next,
        legs=voyage.legs,
        mine_odds=mine_odds,
        field_radius=_field_radius(charts, ship),
        missions=[str(each) for each in missions_for(race, hull, ship)],
        warnings=list(warnings_for(charts, ship, voyage, mine_odds)),
        is_idle=is_idle(charts, ship),
    )


def _mine_odds(charts: Charts, ship: Ship, flight: travel.Flight | None) -> int:
    if not flight or flight.is_jump or not charts.hostile_fields:
        return 0
    places, is_cloaked = travel.trail(ship, flight.to), ship.mission is Mission.CLOAK
    fields = mines.fields_near(charts.hostile_fields, ship, len(places) + 1)
    threats = (field for place in places for field in mines.threats_at(place, fields))
    safe = prod(1 - mines.hit_odds(field.is_web, is_cloaked) / mines.ODDS_IN for field in threats)
    return ceil(round(100 * (1 - safe), 6))


def _field_radius(charts: Charts, ship: Ship) -> int | None:
    if not (torpedoes := mines.torpedoes_to_lay(ship)):
        return None
    each = mines.units_a_torpedo(charts.content.races[ship.owner].traits, ship.design.torp_type)
    field = mines.field_to_enlarge(ship, charts.view.fields.values())
    return radius_of(mines.decayed(torpedoes * each + (field.units if field else 0)))
