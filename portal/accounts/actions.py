"""Recovery codes, and the end of an account."""

import re
import secrets
from collections.abc import Callable
from hashlib import sha256

from django.contrib.auth.hashers import make_password
from django.db import transaction

from portal.accounts.models import User

_CODE_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # nothing that can be misread on paper
_CODE_GROUPS = 5
_GROUP_LENGTH = 4

_before_deletion: list[Callable[[User], None]] = []


def issue_recovery_code(user: User) -> str:
    """A new code in place of the old one. Only its digest is kept."""
    groups = (
        "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_CODE_GROUPS)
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
    holder = User.objects.filter(pk=user.pk, recovery_digest=_digest(code))
    if not holder.update(password=hashed, recovery_digest=""):
        return None
    user.refresh_from_db()
    return user


def before_account_deletion(callback: Callable[[User], None]) -> None:
    _before_deletion.append(callback)


@transaction.atomic
def delete_account(user: User) -> None:
    for callback in _before_deletion:
        callback(user)
    user.delete()


def _digest(code: str) -> str:
    """A fast hash is enough: the code has 98 random bits."""
    return sha256(re.sub(r"[^A-Z0-9]", "", code.upper()).encode()).hexdigest()
