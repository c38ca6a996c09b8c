"""The games that have a daily challenge, as every realm plays them."""

from datetime import date, timedelta
from functools import cache
from typing import Any, NamedTuple

from portal.core import clock
from portal.doors.registry import all_doors
from portal.kit.content import Content, load_content
from portal.kit.engine import Bot
from portal.kit.playout import AnyEngine
from portal.kit.realtime import RealTimeEngine
from portal.matches.editions import edition_of
from portal.matches.game import Game, find_game

LATEST_NEWS = timedelta(days=7)  # after its day, a result no longer travels
KEPT = timedelta(days=30)  # seeds, logs, and all but the winners from other realms


class Contest(NamedTuple):
    content: Content  # the stock, whatever the sysop has overridden
    edition: str
    engine: AnyEngine
    options: Any
    seats: list[str]  # the player's, and then the computer's
    bot: Bot


def today() -> date:
    return clock.now().date()


def contested() -> list[Game]:
    return [game for door in all_doors() if (game := find_contested(door.slug))]


def find_contested(slug: str) -> Game | None:
    game = find_game(slug)
    return game if game and game.challenge else None


@cache
def contest_of(game: Game) -> Contest:
    assert game.challenge
    rulebook, content = game.challenge.rulebook, load_content(game.data.content_schema, game.data.seeds)
    engine = rulebook.engine(content)
    options = engine.options_type()
    seats = list(engine.seats(options))
    if isinstance(engine, RealTimeEngine) and len(seats) > 1:
        raise TypeError(f"The daily challenge of {game.slug} runs in real time, so it must have one seat.")
    return Contest(content, edition_of(content).digest, engine, options, seats, rulebook.usual_bot)
