"""A match pins its content, so that a sysop's edit cannot change a game in progress."""

from functools import lru_cache
from hashlib import sha256

import msgspec

from portal.kit.content import Content
from portal.kit.playout import AnyEngine
from portal.matches.game import Game
from portal.matches.models import Edition, Position

ENGINES_KEPT = 16


def pin(content: Content) -> Edition:
    stored = msgspec.json.encode(content)
    edition = Edition(digest=sha256(stored).hexdigest(), content=stored)
    Edition.objects.bulk_create([edition], ignore_conflicts=True)
    return edition


def engine_of(position: Position) -> AnyEngine:
    return _engine(position.game, position.edition_id)


@lru_cache(ENGINES_KEPT)
def _engine(game: Game, digest: str) -> AnyEngine:
    stored = Edition.objects.get(digest=digest).content
    return game.rulebook.engine(msgspec.json.decode(stored, type=game.data.content_schema))
