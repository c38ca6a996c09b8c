from lurkers.rules.model.content import LurkersContent
from lurkers.rules.model.forecast import PlanetForecast
from lurkers.rules.model.view import View


def forecast_planets(content: LurkersContent, view: View, ids: list[int]) -> dict[int, PlanetForecast]:
    return {}
