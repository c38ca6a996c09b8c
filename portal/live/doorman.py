"""Holds one tab to maintenance and the time limit, and tells it of them and of the broadcast."""

from datetime import timedelta

from django.template.loader import render_to_string

from portal.accounts import time_limit
from portal.accounts.models import User
from portal.core import clock
from portal.core.models import Realm
from portal.kit import caret
from portal.kit.text import counted
from portal.live import push
from portal.live.frames import Outgoing

IDLE_AFTER = timedelta(minutes=2)  # so that a forgotten tab does not use up the day


class ClosedForMaintenance(Exception):
    """Its words are for the player."""


def tell_every_tab() -> None:
    push.push(push.EVERYONE, "on_board")


def broadcast_html(realm: Realm) -> str:
    return render_to_string("core/broadcast.html", {"realm": realm}).strip() if realm.is_broadcasting else ""


class Doorman:
    """It looks at the realm when the tab connects, at each pulse and when told to; never for a move."""

    def __init__(self) -> None:
        self.active_at = clock.now()
        self.minutes_left: int | None = None
        self.broadcast = ""

    @property
    def is_time_up(self) -> bool:
        return self.minutes_left == 0

    def note_activity(self) -> None:
        self.active_at = clock.now()

    def look(self, user: User, realm: Realm) -> list[Outgoing]:
        if realm.maintenance and not user.is_sysop:
            words = caret.plain(realm.maintenance_words)
            raise ClosedForMaintenance(f"The board is closed for maintenance. {words}".strip())
        return [*self._broadcast(realm), *self._time(realm, user)]

    def _broadcast(self, realm: Realm) -> list[Outgoing]:
        before, self.broadcast = self.broadcast, broadcast_html(realm)
        return [] if self.broadcast == before else [{"type": "broadcast", "html": self.broadcast}]

    def _time(self, realm: Realm, user: User) -> list[Outgoing]:
        before = self.minutes_left
        left = self.minutes_left = time_limit.minutes_left(
            realm, user, is_active=clock.now() - self.active_at <= IDLE_AFTER
        )
        if left == before:
            return []
        html = render_to_string("live/time_left.html", {"minutes": left})
        return [{"type": "time", "minutes": left, "html": html, "warning": _warning(left)}]


def _warning(left: int | None) -> str:
    if left is None or left > time_limit.WARNING_MINUTES:
        return ""
    return f"You have {counted(left, 'minute')} left today." if left else time_limit.TIME_IS_UP
