"""Finds the character that a packet is about, and sets it at a table."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Literal

from django.db import connection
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

_NO_AGENT = ("You have no Agent on that realm.", "Build a castle there first.")


@contextmanager
def seated(realm: Realm, row: Character, rival: Character | None = None) -> Iterator[Turn]:
    """Locks the rows afresh, and saves the turn if all goes well."""
    wanted = Character.objects.filter(pk__in=[each.pk for each in (row, rival) if each])
    table = Table(realm, wanted.order_by("id").select_for_update())
    yield table.turn(row.public_id, rival.public_id if rival else "")
    table.save()


@contextmanager
def agent_seated(realm: Realm, house: House) -> Iterator[Turn]:
    with _sought(realm, "house", house.key) as turn:
        if not turn:
            raise Undeliverable(*_NO_AGENT)
        yield turn


def seated_if_known(realm: Realm, who: Who) -> AbstractContextManager[Turn | None]:
    return _sought(realm, "public_id", who.id)


def agent_of(realm: Realm, house: House) -> Character:
    if not (row := _find(realm, Q(house=house.key))):
        raise Undeliverable(*_NO_AGENT)
    return row


def named(realm: Realm, name: str) -> Character:
    if not (row := _find(realm, Q(spelling=spelling_of(name), standing=Standing.ACTIVE))):
        raise Undeliverable(
            f"Nobody called {caret.plain(clean_line(name))} lives in that realm.",
            "Check the name against a fresh recon: they may have retired.",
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


@contextmanager
def _sought(realm: Realm, column: Literal["house", "public_id"], value: str) -> Iterator[Turn | None]:
    """Finds and locks in one query, which is safe for a lord who sits alone.

    In plain SQL, since composing a query of fifty columns was a quarter of what a convoy cost.
    """
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    query = f"SELECT * FROM {Character._meta.db_table} WHERE {column} = %s AND season = %s {lock}"
    table = Table(realm, Character.objects.raw(query, [value, realm.season]))
    yield table.turn(*table.rows) if table.rows else None
    table.save()


def _find(realm: Realm, which: Q) -> Character | None:
    return Character.objects.of(realm).filter(which).only("public_id", "user").first()
