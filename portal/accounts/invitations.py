"""Who may sign up."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import F, QuerySet

from portal.accounts.actions import CODE_ALPHABET
from portal.core import clock
from portal.core.models import SignUpCode
from portal.kit.refusal import Refusal

CODE_LENGTH = 12


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def good_codes() -> QuerySet[SignUpCode]:
    return SignUpCode.objects.filter(uses_left__gt=0, expires_at__gt=clock.now())


@contextmanager
def spending(typed: str) -> Iterator[None]:
    """Takes one use of a code, or of the link that holds it. A refusal inside gives the use back."""
    code = re.sub(r"[^A-Z0-9]", "", typed.rpartition("=")[2].upper())
    if not good_codes().filter(code=code).update(uses_left=F("uses_left") - 1):
        raise Refusal("That invitation is mistyped, used up, out of date or withdrawn. Ask the sysop.")
    try:
        yield
    except Refusal:
        SignUpCode.objects.filter(code=code).update(uses_left=F("uses_left") + 1)
        raise
