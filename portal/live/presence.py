"""Who is on, and where."""

import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from django.core import signing
from django.db.models import Q, QuerySet

from portal.accounts.models import User
from portal.core import clock
from portal.core.prepared import prepared
from portal.kit.refusal import Refusal
from portal.live.models import Presence

PULSE_SECONDS = 10
LIFE = timedelta(seconds=3 * PULSE_SECONDS)
GRACE = timedelta(seconds=3)  # a player on their way from one page to the next has not left
MOST_TABS = 30

_signer = signing.Signer(salt="place")
_open_here: set[str] = set()


class Place(NamedTuple):
    door: str
    name: str

    @property
    def token(self) -> str:
        """A page hands this to its socket. It is signed because other players are shown the name."""
        return _signer.sign_object(self)

    @classmethod
    def from_token(cls, token: str) -> "Place":
        try:
            return cls(*_signer.unsign_object(token))
        except signing.BadSignature:
            return LOBBY


LOBBY = Place("", "the lobby")


def arrive(user: User, tab: str, place: Place) -> None:
    now = clock.now()
    whereabouts = {"door": place.door, "place": place.name, "moved_at": now, "expires_at": now + LIFE}
    if not Presence.objects.filter(tab=tab).update(**whereabouts):
        if Presence.objects.filter(user=user, expires_at__gt=now + GRACE).count() >= MOST_TABS:
            raise Refusal(
                f"You have {MOST_TABS} tabs open on the board. Close one to bring this one to life."
            )
        Presence.objects.create(user=user, tab=tab, **whereabouts)
    _open_here.add(tab)


def appear(user_id: int, door: str, place: str, stay: timedelta) -> None:
    """Shows a player as on for a while, though they have no tab open."""
    now = clock.now()
    Presence.objects.create(
        user_id=user_id,
        tab=secrets.token_hex(16),
        door=door,
        place=place,
        moved_at=now,
        expires_at=now + stay,
    )


def renew(tab: str) -> bool:
    """False if it has been given up. The first of a process's tabs to need it renews them all at once."""
    now = clock.now()
    if not (found := _expiry(tab)):
        return False
    if found[0][0] <= now + LIFE - timedelta(seconds=PULSE_SECONDS):
        others = Q(tab__in=list(_open_here), expires_at__gt=now + 2 * GRACE)  # not one that is just leaving
        Presence.objects.filter(Q(tab=tab) | others).update(expires_at=now + LIFE)
    return True


def leave(tab: str) -> None:
    _open_here.discard(tab)
    Presence.objects.filter(tab=tab).update(expires_at=clock.now() + GRACE)


def forget_the_departed() -> None:
    departed = Presence.objects.filter(expires_at__lte=clock.now())
    if departed.exists():  # a read, where even an empty delete would take SQLite's write lock
        departed.delete()


def roster() -> list[tuple[str, str]]:
    """Each player's handle and place. One with several tabs is where they moved last."""
    players = {username.casefold(): (handle, place) for username, handle, place in _tabs(clock.now())}
    return [players[username] for username in sorted(players)]


def present_in(door: str, place: str | None = None) -> "QuerySet[Presence, int]":
    """The ids of the users with a tab in a door, or in one place there."""
    tabs = _present(clock.now()).filter(door=door)
    return (tabs.filter(place=place) if place else tabs).values_list("user_id", flat=True)


def present_at(door: str, place: str) -> set[int]:
    """The same, read at once."""
    return {user_id for (user_id,) in _users_at(door, place, clock.now())}


def _present(now: datetime) -> QuerySet[Presence]:
    return Presence.objects.filter(expires_at__gt=now, user__is_active=True)


@prepared
def _tabs(now: datetime) -> "QuerySet[Presence, tuple[str, str, str]]":
    return _present(now).order_by("moved_at").values_list("user__username", "user__handle", "place")


@prepared
def _users_at(door: str, place: str, now: datetime) -> "QuerySet[Presence, tuple[int]]":
    return _present(now).filter(door=door, place=place).values_list("user_id")


@prepared
def _expiry(tab: str) -> "QuerySet[Presence, tuple[datetime]]":
    return Presence.objects.filter(tab=tab).values_list("expires_at")
