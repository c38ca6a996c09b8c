"""Makes a door of a match game."""

from typing import Any

from portal.doors.door import Door
from portal.doors.registry import register_door
from portal.kit.playout import simulate
from portal.matches import overtime, records
from portal.matches.actions.seats import excuse_closure, excuse_downtime
from portal.matches.game import Game, register_game
from portal.matches.urls import match_urls


def register_match_door(game: Game, **looks: Any) -> None:
    """`looks` are the fields of `Door` from `title` to `credits`, and `guides`. Any may replace these."""
    usual: dict[str, Any] = {
        "route": game.slug,
        "urls": match_urls(game),
        "status": lambda realm, user: records.status(game, user),
        "scores": lambda realm, most: records.scores(game, most),
        "prepare": lambda realm: excuse_downtime(game.slug),
        "reopen": lambda realm, closure: excuse_closure(game.slug, closure.span),
        "overtime": overtime.stays_open,
        "audit": lambda: records.faults(game),
        "simulate": lambda trial: simulate(game.rulebook, game.data.content, trial),
    }
    register_game(game)
    register_door(Door(data=game.data, **usual | looks))
