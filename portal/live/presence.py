"""Who is on, and where."""

import secrets
from datetime import timedelta
from typing import NamedTuple

from django.core import signing
from django.db.models import QuerySet

from portal.accounts.models import User
from portal.core import clock
from portal.kit.refusal import Refusal
from portal.live.models import Presence

PULSE_SECONDS = 10
LIFE = timedelta(seconds=3 * PULSE_SECONDS)
GRACE = timedelta(seconds=3)  # a player on their way from one page to the next has not left
MOST_TABS = 30

_signer = signing.Signer(salt="place")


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
    return bool(Presence.objects.filter(tab=tab).update(expires_at=clock.now() + LIFE))


def leave(tab: str) -> None:
    Presence.objects.filter(tab=tab).update(expires_at=clock.now() + GRACE)


def forget_the_departed() -> None:
    departed = Presence.objects.filter(expires_at__lte=clock.now())
    if departed.exists():  # a read, where even an empty delete would take SQLite's write lock
        departed.delete()


def roster() -> list[tuple[str, str]]:
    """Each player's handle and place. One with several tabs is where they moved last."""
    tabs = _present().order_by("moved_at").values_list("user__username", "user__handle", "place")
    players = {username.casefold(): (handle, place) for username, handle, place in tabs}
    return [players[username] for username in sorted(players)]


def present_in(door: str, place: str | None = None) -> "QuerySet[Presence, int]":
    """The ids of the users with a tab in a door, or in one place there."""
    tabs = _present().filter(door=door)
    return (tabs.filter(place=place) if place else tabs).values_list("user_id", flat=True)


def _present() -> QuerySet[Presence]:
    return Presence.objects.filter(expires_at__gt=clock.now(), user__is_active=True)
