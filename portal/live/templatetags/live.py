"""What a page needs in order to be live."""

from typing import Any

from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from portal.accounts.models import User
from portal.live import frames, messages, notes, presence, topics
from portal.live.models import Kind

register = template.Library()

FEED_LENGTH = 50


@register.simple_tag(takes_context=True)
def feed(context: Context, channel: str, label: str, empty: str = "", most: int = FEED_LENGTH) -> SafeString:
    """A channel's latest messages, which the socket goes on adding to."""
    user = context["user"]
    floor = topics.hears_after(user, channel)
    found = [] if floor is None else messages.latest(user, channel, floor, most)
    after = found[-1].number if found else floor or 0
    found = [message for message in found if message.kind != Kind.REMOVAL]
    shown = {"channel": channel, "after": after, "found": found, "label": label, "empty": empty}
    return render_to_string("live/feed.html", shown)


@register.simple_tag
def place(name: str, door: str = "") -> SafeString:
    """Where other players are told that this page's reader is."""
    return format_html('<span id="place" data-place="{}" hidden></span>', presence.Place(door, name).token)


@register.filter
def inbox(user: User) -> str:
    return notes.inbox(user.pk)


@register.simple_tag
def live_figures(user: User) -> dict[str, Any]:
    after = messages.last_number(notes.inbox(user.pk))
    players = presence.roster()
    return {
        "after": after,
        "unread": notes.unread(user),
        "online": len(players),
        "who": lambda: frames.who(players),  # drawn only by a page that shows it
    }
