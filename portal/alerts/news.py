"""A player's notes and notices, as they read away from the board."""

from django.db.models import QuerySet
from django.urls import reverse

from portal.accounts.models import User
from portal.kit import caret
from portal.kit.text import clean_line
from portal.live.messages import audible
from portal.live.models import Kind, Message
from portal.live.notes import UNREAD_KINDS, inbox


def news_for(user: User) -> QuerySet[Message]:
    """Newest first."""
    return audible(user, inbox(user.pk)).filter(kind__in=UNREAD_KINDS).order_by("-number")


def headline(message: Message) -> str:
    """A note's own words stay on the board."""
    words = (
        f"A note from {caret.plain(message.name)}."
        if message.kind == Kind.NOTE
        else caret.plain(message.text)
    )
    return clean_line(words)


def path_of(message: Message) -> str:
    return message.link or reverse("live:notes")
