from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.forecast import ShipForecast
from lurkers.rules.model.view import View


def forecast_ships(content: LurkersContent, view: View, ids: list[int]) -> dict[int, ShipForecast]:
    return {}
