"""Whom a session is still good for. Unlike Django's own check, this never writes to the session."""

from collections.abc import Collection
from datetime import datetime
from functools import lru_cache

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import QuerySet, Subquery
from django.utils.crypto import constant_time_compare

from portal.accounts.models import User
from portal.core import clock
from portal.core.prepared import first, prepared

CLAIMS_KEPT = 4096


def user_of_session(session_key: str) -> User | None:
    if not (found := _session_data(session_key, clock.now())):
        return None
    user_id, proof = _claim_in(*found[0])
    user = first(_active_user(user_id))
    return user if _is_proved(user, proof) else None


def user_still_in(session_key: str, user_id: int) -> User | None:
    """The same in one query, for a session that was this user's."""
    if not (user := first(_user_with_session_data(user_id, session_key, clock.now()))):
        return None
    claimed_id, proof = _claim_in(data) if (data := vars(user).pop("session_data")) else (0, "")
    return user if claimed_id == user_id and _is_proved(user, proof) else None


def users_of_sessions(session_keys: Collection[str]) -> dict[str, User]:
    """In two queries. Those that have ended are left out."""
    sessions = Session.objects.filter(pk__in=session_keys, expire_date__gt=clock.now())
    claims = {key: _claim_in(data) for key, data in sessions.values_list("pk", "session_data")}
    users = User.objects.filter(is_active=True).in_bulk({user_id for user_id, _ in claims.values()})
    return {
        key: users[user_id]
        for key, (user_id, proof) in claims.items()
        if _is_proved(users.get(user_id), proof)
    }


def _is_proved(user: User | None, proof: str) -> bool:
    return user is not None and constant_time_compare(proof, user.get_session_auth_hash())


@lru_cache(CLAIMS_KEPT)
def _claim_in(session_data: str) -> tuple[int, str]:
    session = SessionStore().decode(session_data)
    return int(session.get(SESSION_KEY, 0)), session.get(HASH_SESSION_KEY, "")


@prepared
def _session_data(key: str, now: datetime) -> "QuerySet[Session, tuple[str]]":
    return Session.objects.filter(pk=key, expire_date__gt=now).values_list("session_data")


@prepared
def _user_with_session_data(user_id: int, key: str, now: datetime) -> QuerySet[User]:
    data = Session.objects.filter(pk=key, expire_date__gt=now).values("session_data")
    return User.objects.filter(pk=user_id, is_active=True).annotate(session_data=Subquery(data))


@prepared
def _active_user(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk=user_id, is_active=True)
