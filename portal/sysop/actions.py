import secrets
from collections.abc import Mapping
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction

from portal.accounts.guests import set_guest_password
from portal.accounts.handles import find_name
from portal.accounts.models import User
from portal.core import clock
from portal.core.models import Realm
from portal.doors.door import Door
from portal.doors.registry import prepare_doors
from portal.federation.shared_settings import settings_held_by_net
from portal.kit import caret
from portal.kit.refusal import Refusal
from portal.sysop.journal import record


@transaction.atomic
def setup_token() -> str | None:
    """The secret in the link that makes the sysop, for as long as the realm has none."""
    realm = Realm.locked()
    if User.objects.filter(is_sysop=True).exists():
        return None
    realm.setup_token = realm.setup_token or secrets.token_urlsafe(24)
    realm.save(update_fields=["setup_token"])
    return realm.setup_token


def opens_setup(realm: Realm, token: str) -> bool:
    return bool(realm.setup_token) and secrets.compare_digest(token.encode(), realm.setup_token.encode())


@transaction.atomic
def claim_realm(token: str, handle: str, password: str, name: str, time_zone: str) -> User:
    if not opens_setup(Realm.locked(), token):
        raise Refusal("Someone has just used this link.")
    configure_realm({"name": name, "time_zone": time_zone, "setup_token": ""})
    return User.objects.create_superuser(handle, password)


@transaction.atomic
def configure_realm(changes: Mapping[str, Any]) -> None:
    realm = Realm.locked()
    was_due = realm.day_ends_at <= clock.now()
    for name, value in changes.items():
        setattr(realm, name, value)
    if realm.day_ends_at <= clock.now() and not was_due:
        realm.day_began_at = clock.now()  # the new hour has already passed today: wait for tomorrow's
    realm.save()


@transaction.atomic
def configure_door(door: Door, changes: Mapping[str, int]) -> None:
    realm = Realm.locked()
    for name in sorted(settings_held_by_net(door) & changes.keys()):
        if changes[name] != getattr(door.data.settings(realm), name):
            raise Refusal(f"{name} is the same throughout the net. Only its coordinator can change it.")
    door.data.store_settings(realm, changes)
    realm.save(update_fields=["door_settings"])
    prepare_doors()


def reset_guest_password(sysop: User, name: str, password: str) -> None:
    """Either answer tells the sysop something, so both are logged, in words that tell a reader nothing."""
    claim, hashed = find_name(name), make_password(password)
    with transaction.atomic():
        record(
            sysop,
            f"Looked up {caret.plain(claim.handle if claim else name)}, to reset the password if a guest's.",
        )
        if claim and claim.owner and claim.owner.guest_of:
            set_guest_password(claim.owner, hashed)
            return
    raise Refusal("No guest here has that name.")
