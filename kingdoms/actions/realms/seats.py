"""Finds the character that a packet is about, and sets it at a table."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Q

from kingdoms.actions.table import Table
from kingdoms.models import Character
from kingdoms.rules.estate import House, Who
from kingdoms.rules.lord import Standing
from kingdoms.rules.turn import Turn
from portal.api import NotYet, Realm, Undeliverable
from portal.kit import caret
from portal.kit.handles import spelling_of
from portal.kit.text import clean_line


@contextmanager
def seated(realm: Realm, row: Character, rival: Character | None = None) -> Iterator[Turn]:
    """Locks the rows afresh, and saves the turn if all goes well."""
    wanted = Character.objects.filter(pk__in=[each.pk for each in (row, rival) if each])
    table = Table(realm, wanted.order_by("id").select_for_update())
    yield table.turn(row.public_id, rival.public_id if rival else "")
    table.save()


def agent_of(realm: Realm, house: House) -> Character:
    if not (row := _find(realm, Q(house=house.key))):
        raise Undeliverable("You have no Agent on that realm.", "Build a castle there first.")
    return row


def named(realm: Realm, name: str) -> Character:
    if not (row := _find(realm, Q(spelling=spelling_of(name), standing=Standing.ACTIVE))):
        raise Undeliverable(
            f"Nobody called {caret.plain(clean_line(name))} lives in that realm.",
            "They may have retired. Ask for a fresh recon, and check the name.",
        )
    return row


def known(realm: Realm, who: Who) -> Character | None:
    """In any of their lives."""
    return _find(realm, Q(public_id=who.id))


def awaited(realm: Realm, who: Who) -> Character:
    """A character is never deleted, so one that is missing was lost in a restore, and may be made again."""
    if not (row := known(realm, who)):
        raise NotYet("The lord that it is for is not in this realm.")
    return row


def _find(realm: Realm, which: Q) -> Character | None:
    return Character.objects.of(realm).filter(which).only("public_id", "user").first()
