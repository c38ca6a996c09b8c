"""Recovery codes, bans, and the end of an account."""

import re
import secrets
from collections.abc import Callable
from datetime import datetime
from hashlib import sha256

from django.contrib.auth.hashers import make_password

from portal.accounts.models import User
from portal.core.locks import giving_way
from portal.kit.refusal import Refusal

CODE_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # nothing that can be misread on paper
_CODE_GROUPS = 5
_GROUP_LENGTH = 4

_before_deletion: list[Callable[[User], None]] = []
_on_access_change: list[Callable[[int], None]] = []


def issue_recovery_code(user: User) -> str:
    """A new code in place of the old one. Only its digest is kept."""
    groups = (
        "".join(secrets.choice(CODE_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_CODE_GROUPS)
    )
    code = "-".join(groups)
    user.recovery_digest = _digest(code)
    user.save(update_fields=["recovery_digest"])
    return code


def recover(name: str, code: str, new_password: str) -> User | None:
    """Sets a new password, using the code up. Every browser that was signed in is signed out."""
    hashed = make_password(new_password)
    try:
        user = User.objects.get_by_natural_key(name)
    except User.DoesNotExist:
        return None
    holder = User.objects.filter(pk=user.pk, is_active=True, recovery_digest=_digest(code))
    if not holder.update(password=hashed, recovery_digest=""):
        return None
    user.refresh_from_db()
    access_changed(user.pk)
    return user


def on_access_change(callback: Callable[[int], None]) -> None:
    _on_access_change.append(callback)


def access_changed(user_id: int) -> None:
    """Some of this user's sessions have ended, and whatever they hold open must be told."""
    for callback in _on_access_change:
        callback(user_id)


def set_banned(user: User, banned: bool, reason: str = "", until: datetime | None = None) -> None:
    if banned and user.is_sysop:
        raise Refusal("A sysop cannot be banned.")
    User.objects.filter(pk=user.pk).update(is_active=not banned, ban_reason=reason, banned_until=until)
    access_changed(user.pk)


def before_account_deletion(callback: Callable[[User], None]) -> None:
    _before_deletion.append(callback)


def delete_account(user: User) -> None:
    """It locks a little of everything: an inbox, then each match with its channels, then characters."""

    def delete() -> None:
        for callback in _before_deletion:
            callback(user)
        access_changed(user.pk)
        User.objects.filter(pk=user.pk).delete()

    giving_way(delete)


def _digest(code: str) -> str:
    """A fast hash is enough: the code has 98 random bits."""
    return sha256(re.sub(r"[^A-Z0-9]", "", code.upper()).encode()).hexdigest()
