"""Carries what a turn made known to those who should hear of it."""

from collections.abc import Mapping, Sequence

from django.urls import reverse

from kingdoms.models import Character, Missive, NewsItem
from kingdoms.rules.atlas import Atlas
from kingdoms.rules.lord import Lord
from kingdoms.rules.turn import CarriedLetter, Letter, Tidings
from portal.api import Message, hold, notice, nudge
from portal.kit import caret
from portal.kit.handles import LONGEST_KEY, spelling_of


def room_channel(room: int) -> str:
    return f"kingdoms-room.{room}"


def spread(tidings: Sequence[Tidings], rows: Mapping[str, Character], day: int) -> None:
    items = [NewsItem(reader=_row(reader, rows), day=day, text=text) for text, reader in tidings]
    for item in NewsItem.objects.bulk_create(items):
        if item.reader and item.reader.user_id:
            nudge(item.reader.user_id, item.text, reverse("kingdoms:news", args=["personal"]))


def deliver(
    letters: Sequence[Letter | CarriedLetter],
    rows: Mapping[str, Character],
    season: int,
    day: int,
    atlas: Atlas | None = None,
) -> list[Message]:
    """Stores missives, and gives the notices that announce them."""
    if letters:
        hold("kingdoms/missives")  # so that ids commit in order, and "last read" can never skip one
    notices, atlas = [], atlas or Atlas()
    for letter in letters:
        name, to = letter.name, _row(letter.recipient, rows)
        missive = Missive(season=season, day=day, name=name, recipient=to, text=letter.text)
        if isinstance(letter, CarriedLetter):
            _postmark(missive, letter, atlas)
        else:
            missive.sender = _row(letter.sender, rows)
        if letter.recipient and letter.recipient.master:
            missive.forwarded = atlas.is_open(letter.recipient.master.realm)
        missive.save()
        if to and to.user_id:
            words = f"A courier has a missive for you from ^C{caret.quoted(name)}."
            notices.append(notice(to.user_id, words, reverse("kingdoms:couriers"), about=name))
            notices[-1].spelling = missive.spelling or notices[-1].spelling
    return notices


def _postmark(missive: Missive, letter: CarriedLetter, atlas: Atlas) -> None:
    """A namesake on another realm is someone else, and is blocked apart."""
    if letter.origin:
        place = "" if letter.origin == atlas.here else f"{letter.origin}/"
        missive.origin, missive.origin_name = letter.origin, atlas.bare_name(letter.origin)
        missive.spelling = f"{place}{spelling_of(letter.name)}"[:LONGEST_KEY]
    if letter.via and letter.recipient:
        missive.via, missive.via_name = letter.via, atlas.bare_name(letter.via)
        missive.agent_name = letter.recipient.agents[letter.via].name


def _row(lord: Lord | None, rows: Mapping[str, Character]) -> Character | None:
    return rows[lord.public_id] if lord else None
