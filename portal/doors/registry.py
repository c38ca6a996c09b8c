"""The installed doors. Each game's AppConfig registers its own in `ready()`."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from django.db import transaction

from portal.accounts.actions import before_account_deletion
from portal.accounts.handles import reserve_handles
from portal.core.database import prepare_database
from portal.core.models import Realm
from portal.doors.door import Door
from portal.kit.refusal import Refusal

Audit: TypeAlias = Callable[[], Iterable[str]]

_doors: dict[str, Door] = {}
_audits: dict[str, Audit] = {}


def register_door(door: Door) -> None:
    _doors[door.slug] = door
    reserve_handles(*door.reserved_handles)
    if door.forget:
        before_account_deletion(door.forget)


def register_audit(title: str, faults: Audit) -> None:
    """For a part of the board that is no door."""
    _audits[title] = faults


def all_audits() -> dict[str, Audit]:
    return {door.title: door.audit for door in all_doors() if door.audit} | _audits


def all_doors() -> list[Door]:
    return sorted(_doors.values(), key=lambda door: door.order)


def find_door(slug: str) -> Door | None:
    return _doors.get(slug)


def door_named(slug: str) -> Door:
    """For a name that was typed on the command line."""
    if not (door := find_door(slug.lower())):
        raise Refusal(f"There is no door called {slug}. The doors are: {', '.join(_doors)}.")
    return door


def open_realm() -> Realm:
    """Makes everything ready for a command that plays on the realm: content, database and doors."""
    for door in all_doors():
        _ = door.data.content  # a mistake in an override stops the start, not some player's page
    prepare_database()
    return prepare_doors()


@transaction.atomic
def prepare_doors() -> Realm:
    realm = Realm.locked()
    for door in all_doors():
        if door.prepare:
            door.prepare(realm)
    return realm
