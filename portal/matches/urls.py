from django.urls import URLPattern, path, register_converter
from django.urls.converters import StringConverter

from portal.matches.game import Game
from portal.matches.views import hall, replay, table


class _MatchId(StringConverter):
    regex = "[0-9a-f]{16}"


register_converter(_MatchId, "match")


def match_urls(game: Game) -> list[URLPattern]:
    """The `urlpatterns` of a match game."""
    given = {"game": game}
    return [
        path("", hall.hall, given, "hall"),
        path("rankings/", hall.rankings, given, "rankings"),
        path("<match:public_id>/", table.table, given, "table"),
        path("<match:public_id>/menu/", table.menu, given, "menu"),
        path("<match:public_id>/turn/<int:turn>/", table.past_turn, given, "turn"),
        path("<match:public_id>/export/", table.export, given, "export"),
        path("<match:public_id>/replay/", replay.replay, given, "replay"),
        path("<match:public_id>/replay/<int:span>/", replay.steps, given, "steps"),
    ]
