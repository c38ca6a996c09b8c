"""Filters for text and numbers."""

import math
from datetime import datetime, timedelta

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.timesince import timesince

from portal.core import clock
from portal.kit import caret as caret_text
from portal.kit.text import clean_line

register = template.Library()


@register.filter
def caret(text: str) -> SafeString:
    """Caret text in its colours. Everything else in it is escaped."""
    return mark_safe("".join(map(_span_html, caret_text.spans(str(text)))))


@register.filter
def handle(text: str, account: object = None) -> SafeString:
    """A player's name, set apart so that its direction of writing cannot reorder its neighbours.

    With an account it links to the profile. Give one only where no guest or character could be listed.
    """
    name = format_html('<bdi class="handle">{}</bdi>', caret(text))
    address = getattr(account, "profile_address", "")
    return format_html('<a class="player" href="{}">{}</a>', address, name) if address else name


@register.filter
def plain(text: str) -> str:
    return caret_text.plain(str(text))


@register.filter
def uncoloured(text: str) -> str:
    return caret_text.uncoloured(str(text))


@register.filter
def cleaned(text: str) -> str:
    return clean_line(str(text))


@register.filter
def figure(number: int) -> str:
    return f"{number:,}".replace("-", "−")


@register.filter
def countdown(moment: datetime) -> str:
    hours, minutes = divmod(max(1, math.ceil((moment - clock.now()).total_seconds() / 60)), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


@register.filter
def ago(moment: datetime) -> str:
    now = clock.now()
    return f"{timesince(moment, now, depth=1)} ago" if now - moment >= timedelta(minutes=1) else "just now"


@register.filter
def is_stale(moment: datetime) -> bool:
    """Whether words are old enough that they should not pass for live talk."""
    return clock.now() - moment > timedelta(hours=1)


def _span_html(span: caret_text.Span) -> str:
    classes = " ".join(f"{kind}-{key}" for kind, key in (("ink", span.ink), ("paper", span.paper)) if key)
    return format_html('<span class="{}">{}</span>', classes, span.text) if classes else escape(span.text)
