"""What sysops and moderators do to accounts. Each is one transaction with its line of the audit log.

A guest is treated as any player, since a refusal or a difference in wording would give it away.
"""

import secrets
from datetime import datetime

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.urls import reverse

from portal.accounts import sanctions
from portal.accounts.actions import access_changed, set_banned
from portal.accounts.models import User, terms
from portal.core.models import Realm, Tally
from portal.kit.refusal import Refusal
from portal.live.messages import publish
from portal.live.notes import notice
from portal.sysop.journal import record

_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # nothing that can be misread


def outranks(doer: User | None, user: User) -> bool:
    """No doer means the command line."""
    return not user.is_sysop and (not doer or doer.is_sysop or (doer.is_moderator and not user.is_moderator))


@transaction.atomic
def mute(doer: User, user: User, reason: str, until: datetime | None) -> None:
    _require_rank(doer, user, "muted")
    sanctions.mute(user, reason, until)
    record(doer, f"Muted {user.username}{terms(reason, until)}")
    publish(notice(user.pk, user.mute_notice))


@transaction.atomic
def unmute(doer: User, user: User) -> None:
    _require_rank(doer, user, "unmuted")
    if not user.is_muted_now:
        raise Refusal(f"{user.username} is not muted.")
    sanctions.unmute(user)
    record(doer, f"Lifted the mute on {user.username}.")
    publish(notice(user.pk, "Your mute has been lifted."))


@transaction.atomic
def kick(doer: User, user: User, reason: str) -> None:
    _require_rank(doer, user, "kicked")
    sanctions.kick(user, reason)
    record(doer, f"Kicked {user.username}{terms(reason)}")
    publish(notice(user.pk, user.kick_notice))  # for one who had no tab open


@transaction.atomic
def ban(doer: User | None, user: User, reason: str = "", until: datetime | None = None) -> None:
    _require_sysop(doer)
    set_banned(user, True, reason, until)
    record(doer, f"Banned {user.username}{terms(reason, until)}")


@transaction.atomic
def unban(doer: User | None, user: User) -> None:
    _require_sysop(doer)
    set_banned(user, False)
    record(doer, f"Lifted the ban on {user.username}.")


@transaction.atomic
def appoint(doer: User, user: User, is_moderator: bool) -> None:
    _require_sysop(doer)
    _require_rank(doer, user, "a moderator")
    if User.objects.filter(pk=user.pk).exclude(is_moderator=is_moderator).update(is_moderator=is_moderator):
        record(doer, f"{'Appointed' if is_moderator else 'Dismissed'} {user.username} as a moderator.")
        if is_moderator:
            publish(notice(user.pk, "The sysop has made you a moderator.", reverse("sysop:people")))
        else:
            publish(notice(user.pk, "You are no longer a moderator."))


def reset_password(doer: User | None, user: User) -> str:
    """Gives the new one. The recovery code goes too, since a thief may have made it."""
    _require_sysop(doer)
    if doer and user.is_sysop:
        raise Refusal("A sysop's password is reset on the server, with doorkeep sysop.")
    password = "-".join("".join(secrets.choice(_PASSWORD_LETTERS) for _ in range(4)) for _ in range(4))
    hashed = make_password(password)  # slow, so before the write lock is taken
    with transaction.atomic():
        User.objects.filter(pk=user.pk).update(password=hashed, recovery_digest="")
        access_changed(user.pk)
        record(doer, f"Reset the password of {user.username}.")
    return password


@transaction.atomic
def make_sysop(user: User) -> None:
    """Clears every throttle, since those on guessing cannot be found by name alone."""
    Realm.objects.filter(pk=Realm.locked().pk).update(setup_token="")
    Tally.objects.all().delete()
    set_banned(user, False)
    sanctions.unmute(user)
    User.objects.filter(pk=user.pk).update(is_sysop=True, is_moderator=False)
    record(None, f"Let {user.username} in as a sysop.")


def _require_rank(doer: User, user: User, done: str) -> None:
    if user.is_sysop:
        raise Refusal(f"A sysop cannot be {done}.")
    if not outranks(doer, user):
        raise Refusal("Only a sysop can do that to a moderator.")


def _require_sysop(doer: User | None) -> None:
    if doer and not doer.is_sysop:
        raise Refusal("Only a sysop can do that.")
