"""Handles are unique across the whole board, games included, and permanent."""

from django.db import IntegrityError, transaction
from django.db.models import Q

from portal.accounts.models import HandleClaim, User
from portal.kit import caret
from portal.kit.handles import HandleKeys, clean_handle, handle_keys, spelling_of
from portal.kit.refusal import Refusal

_reserved = {"Sysop", "Admin", "Administrator", "Moderator", "System", "Doorkeep", "All", "You", "Nobody"}


def reserve_handles(*names: str) -> None:
    """Keeps players from passing for a voice of the board or of a door."""
    _reserved.update(names)


def claim_handle(typed: str, claimant: User | None = None) -> tuple[str, HandleClaim]:
    """The cleaned handle, now taken. A player may use a name of their own again, in any game."""
    handle = clean_handle(typed)
    keys = handle_keys(handle)
    if claimant and keys.spelling == claimant.claim.spelling:
        return handle, claimant.claim
    if claimant and (theirs := HandleClaim.objects.filter(spelling=keys.spelling, owner=claimant).first()):
        return handle, theirs
    _refuse_if_taken(handle, keys)
    try:
        with transaction.atomic():
            return handle, HandleClaim.objects.create(handle=handle, owner=claimant, **keys._asdict())
    except IntegrityError:
        raise _taken(handle) from None


def find_name(typed: str) -> HandleClaim | None:
    return HandleClaim.objects.filter(spelling=spelling_of(typed)).first()


def check_handle(typed: str) -> str:
    """Refuses as claim_handle would, without claiming."""
    handle = clean_handle(typed)
    _refuse_if_taken(handle, handle_keys(handle))
    return handle


def _refuse_if_taken(handle: str, keys: HandleKeys) -> None:
    # In capitals too, where a small l can pass for an I.
    if any(keys.clashes_with(handle_keys(form)) for name in _reserved for form in (name, name.upper())):
        raise Refusal(f"{caret.plain(handle)} is a name that the board keeps for itself. Choose another.")
    if HandleClaim.objects.filter(Q(spelling=keys.spelling) | Q(shape=keys.shape)).exists():
        raise _taken(handle)


def _taken(handle: str) -> Refusal:
    return Refusal(f"{caret.plain(handle)} is taken, or looks too like a name that is. Choose another.")
