"""Carries what a turn made known to those who should hear of it."""

from collections.abc import Mapping, Sequence

from django.urls import reverse

from kingdoms.models import Character, Missive, NewsItem
from kingdoms.rules.lord import Lord
from kingdoms.rules.turn import Letter, Tidings
from portal.api import Message, hold, notice, nudge
from portal.kit import caret


def room_channel(room: int) -> str:
    return f"kingdoms-room.{room}"


def spread(tidings: Sequence[Tidings], rows: Mapping[str, Character], day: int) -> None:
    items = [NewsItem(reader=_row(reader, rows), day=day, text=text) for text, reader in tidings]
    for item in NewsItem.objects.bulk_create(items):
        if item.reader and item.reader.user_id:
            nudge(item.reader.user_id, item.text, reverse("kingdoms:news", args=["personal"]))


def deliver(letters: Sequence[Letter], rows: Mapping[str, Character], season: int, day: int) -> list[Message]:
    """Stores missives, and gives the notices that announce them."""
    if letters:
        hold("kingdoms/missives")  # so that ids commit in order, and "last read" can never skip one
    notices = []
    for name, sender, recipient, text in letters:
        to = _row(recipient, rows)
        Missive.objects.create(
            season=season, day=day, name=name, sender=_row(sender, rows), recipient=to, text=text
        )
        if to and to.user_id:
            words = f"A courier has a missive for you from ^C{caret.quoted(name)}."
            notices.append(notice(to.user_id, words, reverse("kingdoms:couriers"), about=name))
    return notices


def _row(lord: Lord | None, rows: Mapping[str, Character]) -> Character | None:
    return rows[lord.public_id] if lord else None
