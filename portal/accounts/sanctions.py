"""Mutes, kicks and bans. They are columns of the account, so checking one costs no query."""

from datetime import datetime

from django.db.models import F

from portal.accounts.actions import access_changed
from portal.accounts.models import User
from portal.core import clock


def mute(user: User, reason: str, until: datetime | None) -> None:
    _change(user, is_muted=True, mute_reason=reason, muted_until=until)


def unmute(user: User) -> None:
    _change(user, is_muted=False, mute_reason="", muted_until=None)


def kick(user: User, reason: str) -> None:
    """Ends every session. The player may sign in again."""
    _change(user, kicks=F("kicks") + 1, kick_reason=reason)
    access_changed(user.pk)


def lift_expired_bans() -> None:
    expired = User.objects.filter(is_active=False, banned_until__lte=clock.now())
    if expired.exists():  # a read, where even an empty update would take SQLite's write lock
        expired.update(is_active=True, ban_reason="", banned_until=None)


def farewell_to(user: User) -> str:
    """Why a session that was good for this copy of the account has ended, if a sanction ended it."""
    if not (fresh := User.objects.filter(pk=user.pk).first()):
        return ""
    if not fresh.is_active:
        return fresh.ban_notice
    return fresh.kick_notice if fresh.kicks > user.kicks else ""


def _change(user: User, **columns: object) -> None:
    User.objects.filter(pk=user.pk).update(**columns)
    user.refresh_from_db(fields=list(columns))
