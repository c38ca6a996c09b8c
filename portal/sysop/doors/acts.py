"""What a sysop does to a door."""

from collections.abc import Mapping
from hashlib import sha256

from django.db import transaction

from portal.accounts.models import User
from portal.core.models import Realm
from portal.doors import switches
from portal.doors.door import Door
from portal.doors.overrides import ContentFile, files_of
from portal.kit import caret
from portal.kit.refusal import Refusal
from portal.live import push
from portal.matches.actions.ending import end_unranked
from portal.matches.models import Match
from portal.nightly.models import NightlyRun
from portal.sysop.actions import configure_door
from portal.sysop.journal import record


@transaction.atomic
def turn_off(sysop: User, door: Door) -> None:
    switches.turn_off(Realm.locked(), door)
    record(sysop, f"Turned {door.title} off.")
    push.push(push.EVERYONE, "on_pulse")


@transaction.atomic
def turn_on(sysop: User, door: Door) -> None:
    """Of the nights that it missed, the last is run, so that its players have today's allowances."""
    realm = Realm.locked()
    if switches.turn_on(realm, door).days and door.nightly:
        NightlyRun.objects.get_or_create(door=door.slug, day=realm.day)
    record(sysop, f"Turned {door.title} on.")
    push.push(push.EVERYONE, "on_pulse")


@transaction.atomic
def change_settings(sysop: User, door: Door, chosen: Mapping[str, int]) -> None:
    before = door.data.settings(Realm.locked())
    configure_door(door, chosen)
    for name, value in chosen.items():
        if value != (old := getattr(before, name)):
            record(sysop, f"Changed {door.slug}.{name} from {old:,} to {value:,}.")


def version_of(door: Door) -> str:
    """It changes with any of the door's overrides."""
    return sha256(repr([file.override for file in files_of(door.data)]).encode()).hexdigest()[:16]


def change_override(sysop: User, door: Door, file: ContentFile, override: bytes | None, seen: str) -> None:
    """`None` removes it. The check is slow, so it is made without the lock."""
    file.check(override)
    with transaction.atomic():
        realm = Realm.locked()
        if seen != version_of(door):
            raise Refusal("This door's overrides have just been changed elsewhere. Do it again to go ahead.")
        verb = "Removed" if override is None else "Saved"
        record(sysop, f"{verb} the override {door.slug}/{file.name}.")
        file.put(override)
        if door.prepare:
            door.prepare(realm)


@transaction.atomic
def end_match(sysop: User, match: Match) -> None:
    end_unranked(match.pk)
    names = ", ".join(caret.plain(seat.name) for seat in match.seats.all())
    record(sysop, f"Ended the match of {match.game.door.title} at table {match.public_id[:4]}: {names}.")
