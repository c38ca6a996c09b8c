"""A door's own pages in the sysop's panel, which is a layer above."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from django.http import HttpRequest

from portal.accounts.models import User


class Shown(NamedTuple):
    """A template for the inside of the panel. A `refusal` in the context is shown above it."""

    template: str
    context: Mapping[str, Any]


class Done(NamedTuple):
    """Leads back to the page, which says this once."""

    sentence: str


class SysopPage(NamedTuple):
    """Only sysops reach its view, which gets both GET and POST."""

    slug: str
    label: str  # with its hotkey marked
    view: Callable[[HttpRequest], Shown | Done]


_recorders: list[Callable[[User | None, str], None]] = []


def record_deeds_with(recorder: Callable[[User | None, str], None]) -> None:
    _recorders[:] = [recorder]


def record_deed(doer: User | None, words: str) -> None:
    """Adds a line to the audit log. Call it in the deed's own transaction, with no secret in the words."""
    _recorders[0](doer, words)
