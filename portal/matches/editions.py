"""A match pins its content, so that a sysop's edit cannot change a game in progress."""

from functools import lru_cache
from hashlib import sha256

import msgspec

from portal.kit.content import Content
from portal.kit.playout import AnyEngine
from portal.matches.game import Game
from portal.matches.models import Edition, Position

ENGINES_KEPT = 16


def edition_of(content: Content) -> Edition:
    stored = msgspec.json.encode(content)
    return Edition(digest=sha256(stored).hexdigest(), content=stored)


def pin(content: Content) -> Edition:
    edition = edition_of(content)
    Edition.objects.bulk_create([edition], ignore_conflicts=True)
    return edition


def engine_of(position: Position) -> AnyEngine:
    return _engine(position.game, position.rulebook.engine, position.edition_id)


@lru_cache(ENGINES_KEPT)
def _engine(game: Game, kind: type[AnyEngine], digest: str) -> AnyEngine:
    stored = Edition.objects.get(digest=digest).content
    return kind(msgspec.json.decode(stored, type=game.data.content_schema))
