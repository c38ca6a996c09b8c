"""Guests: players of another realm who play one character here, and have no account of their own."""

from django.contrib.auth.hashers import get_hasher
from django.db import transaction

from portal.accounts.actions import access_changed
from portal.accounts.handles import claim_handle
from portal.accounts.models import User
from portal.kit import caret
from portal.kit.refusal import Refusal

MOST_WORK = 4  # times our own hashes', or a peer could make every sign-in take an hour


@transaction.atomic
def admit_guest(door: str, typed_handle: str, password_hash: str) -> User:
    """To other players a guest is an account like any other. It signs in on the usual page."""
    handle, claim = claim_handle(typed_handle)
    guest = User.objects.create(
        username=caret.plain(handle).strip(),
        handle=handle,
        claim=claim,
        password=_checked(password_hash),
        guest_of=door,
    )
    claim.owner = guest
    claim.save(update_fields=["owner"])
    return guest


def set_guest_password(guest: User, password_hash: str) -> None:
    User.objects.filter(pk=guest.pk).exclude(guest_of="").update(password=_checked(password_hash))
    access_changed(guest.pk)


def _checked(password_hash: str) -> str:
    hasher = get_hasher()
    try:
        parts = hasher.decode(password_hash)
        work = parts.get("iterations", 0) if parts["salt"] else -1  # Django raises at sign-in without one
    except (AssertionError, ValueError):
        work = -1
    is_text = password_hash.isascii() and password_hash.isprintable() and len(password_hash) <= 128
    if not is_text or not 0 <= work <= MOST_WORK * getattr(hasher, "iterations", 0):
        raise Refusal("That realm cannot use the password as it was sent.")
    return password_hash
