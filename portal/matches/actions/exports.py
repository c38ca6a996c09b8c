"""A match as a file that any realm can import. It holds no dice, and comes back as an unranked fork."""

import json
from collections.abc import Iterator
from datetime import timedelta
from typing import Annotated, Literal, NamedTuple

import msgspec
from django.db import transaction
from msgspec import Meta, Raw, Struct

from portal.accounts.models import User
from portal.core.throttle import Throttle
from portal.kit.content import Content
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line
from portal.matches import editions
from portal.matches.actions import saves
from portal.matches.game import Game
from portal.matches.models import Match

FORMAT = 1
LARGEST_FILE = 2_000_000
IMPORTING = Throttle("imports", 30, timedelta(hours=1), "You can try 30 files in an hour.")


class Heading(Struct):
    doorkeep: Literal["match"]
    format: int
    game: str


class Export(Heading, forbid_unknown_fields=True):
    held: Annotated[list[str], Meta(min_length=1)]
    options: Raw
    state_version: Annotated[int, Meta(ge=1)]
    state: Raw
    content: Raw


class Examined(NamedTuple):
    position: Match
    content: Content
    held: list[str]


def export_match(public_id: str, user: User) -> bytes:
    sitting = saves.own_game(public_id, user)
    match = sitting.match
    _require_exports(match.game)
    options, state, content = (
        Raw(bytes(each)) for each in (match.options, match.state, match.edition.content)
    )
    held = [seat.slug for seat in sitting.held_by(user)]
    export = Export("match", FORMAT, match.door, held, options, match.state_version, state, content)
    return msgspec.json.encode(export)


def examine_file(game: Game, user: User, file: bytes) -> Examined:
    """It can take a while, so call it outside any transaction."""
    _require_exports(game)
    IMPORTING.spend(str(user.pk))
    if len(file) > LARGEST_FILE:
        raise Refusal(f"A saved game can have {LARGEST_FILE:,} bytes at most.")
    try:
        return _examine(game, _read(game, file))
    except Refusal:
        raise
    except Exception as error:  # rules may trip in any way over a state that they did not make
        raise _damaged(str(error) if isinstance(error, ValueError | msgspec.DecodeError) else "") from None


@transaction.atomic
def adopt(user: User, examined: Examined) -> Match:
    examined.position.edition = editions.pin(examined.content)
    return saves.fork(examined.position, user, examined.held)


def _require_exports(game: Game) -> None:
    if not game.exports:
        raise Refusal(f"{game.door.title} has no saved files.")


def _read(game: Game, file: bytes) -> Export:
    try:
        text = file.decode(json.detect_encoding(file))
        heading = msgspec.json.decode(text, type=Heading)
    except (UnicodeError, msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"That is not a saved game, or only part of one: {_brief(str(error))}.") from None
    if heading.game != game.slug:
        raise Refusal(f"That file is from another game, not {game.door.title}.")
    if heading.format > FORMAT:
        raise Refusal("That game was saved by a newer release than this realm runs.")
    return msgspec.json.decode(text, type=Export)


def _examine(game: Game, export: Export) -> Examined:
    content = msgspec.json.decode(export.content, type=game.data.content_schema)
    _require_none(f"{each.kind} [{each.entry}] {each.field}: {each.problem}" for each in content.faults())
    engine = game.rulebook.engine(content)
    options = msgspec.json.decode(export.options, type=engine.options_type)
    state = engine.load(bytes(export.state), export.state_version)
    _require_none(engine.check(state))
    if not set(export.held) <= engine.seats(options).keys():
        raise _damaged("it names a seat that the game does not have")
    if engine.outcome(state):
        raise Refusal("The game in that file is over.")
    shown = [
        engine.scenery(options),
        engine.caption(state),
        *(engine.view(state, each) for each in export.held),
    ]
    if b"\\u00" in msgspec.json.encode([content, state, shown]):  # JSON spells only control characters so
        raise _damaged("it holds a control character")
    stored = {"options": msgspec.json.encode(options), "state": engine.store(state)}
    return Examined(Match(door=game.slug, state_version=engine.state_version, **stored), content, export.held)


def _require_none(faults: Iterator[str]) -> None:
    if fault := next(faults, ""):
        raise _damaged(fault)


def _damaged(reason: str) -> Refusal:
    return Refusal(f"That saved game is damaged: {_brief(reason) or 'its parts do not fit together'}.")


def _brief(reason: str) -> str:
    return clean_line(reason[:200]).rstrip(".")
